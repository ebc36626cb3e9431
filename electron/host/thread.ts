import { parentPort } from 'node:worker_threads';
import { TASKS } from '#shared/engine/tasks';
import { settle } from '#shared/outcome';
import { closeNetwork } from './no-network';

closeNetwork();
const tasks = Object.fromEntries(TASKS.map(({ name, run }) => [name, run]));

// `Host.runTask` has matched the input to the task.
parentPort?.on('message', ({ name, input }: { name: string; input: never }) => {
  void settle(() => tasks[name](input)).then((outcome) => parentPort?.postMessage(outcome));
});
