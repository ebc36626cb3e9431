import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { UserError } from '#shared/user-error';
import { serveCalls } from '../../../electron/engine/serve-calls';

let stopped = 0;

const calls = {
  countStopped: () => stopped,
  exit: () => process.exit(1),
  refuse() {
    throw new UserError('No seed occurs');
  },
  async wait({ signal, report }) {
    report({ stage: 'Waiting' });
    while (!signal.aborted) await setImmediate();
    stopped++;
  },
  spin({ signal, report }) {
    while (!signal.aborted) report({ stage: 'Spinning' });
    stopped++;
  },
  count({ report }) {
    for (let done = 0; done <= 10_000; done++) report({ stage: 'Counting', fraction: done / 10_000 });
  },
};

serveCalls(parentPort, async (name, _request, job) => calls[name](job));
