import { Worker } from 'node:worker_threads';
import { least } from 'd3-array';
import { failure, unwrap, type Outcome } from '#shared/outcome';

interface ThreadPool {
  /** A `brief` one may wait in a thread behind another, so that the thread goes on while the caller is busy. */
  run(message: unknown, options?: { brief?: boolean }): Promise<unknown>;
  /** Stops the threads and rejects every unfinished task. */
  close(): Promise<void>;
}

interface Task {
  message: unknown;
  brief?: boolean;
  finish: (outcome: Outcome<unknown>) => void;
}

const MOST_IN_THREAD = 3;

/** Runs messages in order on up to `size` threads, started on demand. `script` answers each in turn with one `Outcome`. */
export function createThreadPool(script: string, size: number): ThreadPool {
  const waiting: Task[] = [];
  /** What each thread has been given and has not answered. */
  const given = new Map<Worker, Task[]>();
  let closed = false;

  function start(): Worker {
    // A caller's own Node flags, such as --input-type, are not meant for these threads.
    const thread = new Worker(script, { execArgv: [] });
    let cause = 'it exited';
    const tasks: Task[] = [];
    given.set(thread, tasks);
    thread.on('message', (outcome: Outcome<unknown>) => {
      tasks.shift()?.finish(outcome);
      dispatch();
    });
    thread.on('error', (error) => (cause = error.message));
    thread.on('exit', () => {
      for (const task of tasks) task.finish(failure(`A worker thread stopped: ${cause}`));
      given.delete(thread);
      dispatch();
    });
    return thread;
  }

  function threadFor({ brief }: Task): Worker | undefined {
    const [thread, tasks] = least(given, ([, own]) => own.length) ?? [];
    if (tasks?.length === 0) return thread;
    if (given.size < size) return start();
    return brief && tasks && tasks.length < MOST_IN_THREAD && tasks.every((each) => each.brief) ? thread : undefined;
  }

  function dispatch(): void {
    for (let thread; waiting.length > 0 && (thread = threadFor(waiting[0]));) {
      const [task] = waiting.splice(0, 1);
      try {
        thread.postMessage(task.message);
        given.get(thread)?.push(task);
      } catch (cause) {
        task.finish(failure(cause));
      }
    }
    for (const [thread, { length }] of given) {
      if (length > 0 || closed) thread.ref();
      else thread.unref();
    }
  }

  return {
    async run(message, { brief } = {}) {
      if (closed) throw new Error('The worker threads are closed');
      const outcome = await new Promise<Outcome<unknown>>((finish) => {
        waiting.push({ message, brief, finish });
        dispatch();
      });
      return unwrap(outcome);
    },
    async close() {
      closed = true;
      for (const task of waiting.splice(0)) task.finish(failure('The worker threads are closed'));
      await Promise.all([...given.keys()].map((thread) => thread.terminate()));
    },
  };
}
