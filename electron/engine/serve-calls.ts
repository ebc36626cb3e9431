import { receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import type { Job, Progress } from '#shared/job';
import { settle, type Outcome } from '#shared/outcome';

/** Each call has a port of its own. Replies come back on it, and any message sent down it cancels the call. */
export interface CallMessage {
  name: string;
  request: unknown;
  port: MessagePort;
}

export type Reply = { progress: Progress } | { outcome: Outcome<unknown> };
export type CallAnswerer = (name: string, request: unknown, job: Job) => Promise<unknown>;

const PROGRESS_INTERVAL_MS = 50;

/** Answers calls side by side: a quick one gets its turn whenever a long one awaits. */
export function serveCalls(calls: MessagePort, answer: CallAnswerer): void {
  calls.on('message', ({ name, request, port }: CallMessage) => {
    void settle(() => answer(name, request, jobOn(port))).then((outcome) => {
      port.postMessage({ outcome } satisfies Reply);
      port.close();
    });
  });
}

function jobOn(port: MessagePort): Job {
  const controller = new AbortController();
  port.on('message', () => {
    controller.abort();
  });
  let last = { stage: '', time: 0 };
  return {
    signal: controller.signal,
    report(progress) {
      // Polling lets a loop that never yields to the event loop see that it was cancelled.
      if (receiveMessageOnPort(port)) controller.abort();
      const time = performance.now();
      if (progress.stage === last.stage && progress.fraction !== 1 && time - last.time < PROGRESS_INTERVAL_MS) return;
      last = { stage: progress.stage, time };
      port.postMessage({ progress } satisfies Reply);
    },
  };
}
