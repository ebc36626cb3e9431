import { parentPort } from 'node:worker_threads';
import { settle } from '#shared/outcome';
import { tasks, type TaskName } from '#shared/tasks';
import { closeNetwork } from './no-network';

closeNetwork();
parentPort?.on('message', ({ name, input }: { name: TaskName; input: unknown }) => {
  // `Host.runTask` has matched the input to the task's name.
  const task = tasks[name] as (input: unknown) => unknown;
  void settle(() => task(input)).then((outcome) => parentPort?.postMessage(outcome));
});
