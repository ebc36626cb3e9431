import type { Job, Progress } from './job';

interface Entry<Value> {
  value: Promise<Value>;
  controller: AbortController;
  waiting: Set<Job>;
  progress?: Progress;
  settled: boolean;
}

/**
 * Keeps the last few results of long work in memory. Calls that want the same result share one run: each hears its
 * progress and can leave on its own, and the run is cancelled when nobody waits for it.
 */
export class SharedWork<Value> {
  readonly #entries = new Map<string, Entry<Value>>();

  constructor(private readonly capacity: number) {}

  async get(key: unknown, caller: Job, build: (job: Job) => Promise<Value>): Promise<Value> {
    caller.signal.throwIfAborted();
    const name = JSON.stringify(key);
    const entry = this.#entries.get(name) ?? this.#start(name, build);
    this.#entries.delete(name);
    this.#entries.set(name, entry);
    for (const stale of [...this.#entries.keys()].slice(0, -this.capacity)) this.#entries.delete(stale);
    if (entry.settled) return entry.value;

    const job = { ...caller };
    const left = new AbortController();
    entry.waiting.add(job);
    if (entry.progress) job.report(entry.progress);
    try {
      return await Promise.race([entry.value, cancellation(job.signal, left.signal)]);
    } finally {
      left.abort();
      entry.waiting.delete(job);
      if (entry.waiting.size === 0 && job.signal.aborted) this.#drop(name, entry);
    }
  }

  #start(name: string, build: (job: Job) => Promise<Value>): Entry<Value> {
    const controller = new AbortController();
    const report = (progress: Progress) => {
      entry.progress = progress;
      for (const job of entry.waiting) job.report(progress);
    };
    const value = Promise.resolve().then(() => build({ signal: controller.signal, report }));
    const entry: Entry<Value> = { value, controller, waiting: new Set(), settled: false };
    value.then(
      () => (entry.settled = true),
      () => {
        this.#drop(name, entry);
      },
    );
    return entry;
  }

  #drop(name: string, entry: Entry<Value>): void {
    entry.controller.abort();
    if (this.#entries.get(name) === entry) this.#entries.delete(name);
  }
}

function cancellation(signal: AbortSignal, until: AbortSignal): Promise<never> {
  return new Promise((_, reject) => {
    const cancel = () => {
      reject(signal.reason as Error);
    };
    signal.addEventListener('abort', cancel, { signal: until });
  });
}
