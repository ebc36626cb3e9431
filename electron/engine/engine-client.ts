import { MessageChannel, Worker } from 'node:worker_threads';
import { failure, unwrap, type Outcome } from '#shared/outcome';
import type { Answer, CallMessage, Reply } from './serve-calls';

export interface EngineClient {
  /** A cancelled call rejects at once, while the worker winds it down. */
  call: Answer;
  close(): Promise<void>;
}

/** Runs `script` in a worker thread. If that dies, its calls fail and the next call starts another. */
export function createEngineClient(script: string, workerData: unknown): EngineClient {
  const unfinished = new Set<(outcome: Outcome<unknown>) => void>();
  let worker: Worker | undefined = start();

  function start(): Worker {
    let cause = 'it exited';
    return new Worker(script, { workerData })
      .on('error', (error) => (cause = error.message))
      .on('exit', () => {
        worker = undefined;
        for (const finish of unfinished) finish(failure(`The engine stopped (${cause}). Try again to restart it.`));
      });
  }

  return {
    async call(name, request, { signal, report }) {
      signal.throwIfAborted();
      const { port1: replies, port2: port } = new MessageChannel();
      const outcome = await new Promise<Outcome<unknown>>((resolve) => {
        function finish(result: Outcome<unknown>): void {
          unfinished.delete(finish);
          signal.removeEventListener('abort', cancel);
          replies.close();
          resolve(result);
        }
        function cancel(): void {
          replies.postMessage('cancel');
          finish(failure(signal.reason));
        }
        worker ??= start();
        worker.postMessage({ name, request, port } satisfies CallMessage, [port]);
        unfinished.add(finish);
        signal.addEventListener('abort', cancel);
        replies.on('message', (reply: Reply) => {
          if ('outcome' in reply) finish(reply.outcome);
          else report(reply.progress);
        });
      });
      return unwrap(outcome);
    },
    async close() {
      await worker?.terminate();
    },
  };
}
