import { parentPort } from 'node:worker_threads';
import { settle } from '#shared/outcome';
import { tasks, type TaskName } from '#shared/tasks';

parentPort?.on('message', ({ name, input }: { name: TaskName; input: never }) => {
  void settle<unknown>(() => tasks[name](input)).then((outcome) => parentPort?.postMessage(outcome));
});
