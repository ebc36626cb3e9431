import { Worker } from 'node:worker_threads';
import { failure, unwrap, type Outcome } from '#shared/outcome';

interface ThreadPool {
  run(message: unknown): Promise<unknown>;
  /** Stops the threads and rejects every unfinished task. */
  close(): Promise<void>;
}

interface Task {
  message: unknown;
  finish: (outcome: Outcome<unknown>) => void;
}

/** Runs messages in order on up to `size` threads, started on demand. `script` answers each with one `Outcome`. */
export function createThreadPool(script: string, size: number): ThreadPool {
  const waiting: Task[] = [];
  const idle = new Set<Worker>();
  const busy = new Map<Worker, Task>();
  let closed = false;

  function start(): Worker {
    // A caller's own Node flags, such as --input-type, are not meant for these threads.
    const thread = new Worker(script, { execArgv: [] });
    let cause = 'it exited';
    thread.on('message', (outcome: Outcome<unknown>) => {
      release(thread, outcome);
      dispatch();
    });
    thread.on('error', (error) => (cause = error.message));
    thread.on('exit', () => {
      busy.get(thread)?.finish(failure(`A worker thread stopped: ${cause}`));
      busy.delete(thread);
      idle.delete(thread);
      dispatch();
    });
    return thread;
  }

  function release(thread: Worker, outcome: Outcome<unknown>): void {
    busy.get(thread)?.finish(outcome);
    busy.delete(thread);
    idle.add(thread);
    if (!closed) thread.unref();
  }

  function dispatch(): void {
    while (busy.size < size) {
      const task = waiting.shift();
      if (!task) return;
      const [thread = start()] = idle;
      idle.delete(thread);
      busy.set(thread, task);
      thread.ref();
      try {
        thread.postMessage(task.message);
      } catch (cause) {
        release(thread, failure(cause));
      }
    }
  }

  return {
    async run(message) {
      if (closed) throw new Error('The worker threads are closed');
      const outcome = await new Promise<Outcome<unknown>>((finish) => {
        waiting.push({ message, finish });
        dispatch();
      });
      return unwrap(outcome);
    },
    async close() {
      closed = true;
      for (const task of waiting.splice(0)) task.finish(failure('The worker threads are closed'));
      await Promise.all([...idle, ...busy.keys()].map((thread) => thread.terminate()));
    },
  };
}
