import { MessageChannel, type MessagePort, type Worker } from 'node:worker_threads';
import { failure } from '#shared/outcome';
import type { CallMessage, Reply } from './serve-calls';

export type ToEngine = { id: number; name: string; request: unknown } | { cancel: number };
export type FromEngine = { id: number; reply: Reply } | { stopped: string };

/**
 * Stands between the main process and the worker, and gives what receives the main process's messages.
 * A busy worker can poll only a thread's port for a cancellation, and such a port cannot leave its process.
 */
export function relayCalls(worker: Worker, send: (message: FromEngine) => void): (message: ToEngine) => void {
  const ports = new Map<number, MessagePort>();
  let cause = 'it exited';
  worker.on('error', (error) => (cause = error.message)).on('exit', () => send({ stopped: cause }));

  return (message) => {
    if ('cancel' in message) {
      ports.get(message.cancel)?.postMessage('cancel');
      return;
    }
    const { id, name, request } = message;
    const { port1: replies, port2: port } = new MessageChannel();
    ports.set(id, replies);
    replies.on('close', () => ports.delete(id));
    replies.on('message', (reply: Reply) => {
      try {
        send({ id, reply });
      } catch (error) {
        // Not all that passes between threads can pass between processes.
        send({ id, reply: { outcome: failure(error) } });
      }
    });
    worker.postMessage({ name, request, port } satisfies CallMessage, [port]);
  };
}
