import process from 'node:process';
import { parentPort, threadId } from 'node:worker_threads';

const actions = {
  identify: () => threadId,
  exit: () => process.exit(1),
  crash() {
    throw new Error('broken kernel');
  },
  hang: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
  /** Ends only once `count` tasks are running at the same time. */
  meet({ memory, count }) {
    const arrived = new Int32Array(memory.buffer);
    Atomics.add(arrived, 0, 1);
    while (Atomics.load(arrived, 0) < count) Atomics.wait(arrived, 1, 0, 1);
    return threadId;
  },
};

parentPort.on('message', (message) => {
  if (message.action === 'refuse') parentPort.postMessage({ ok: false, name: 'UserError', message: 'Too long' });
  else parentPort.postMessage({ ok: true, value: actions[message.action](message) });
});
