import { parentPort } from 'node:worker_threads';
import { TASKS } from '#shared/engine/tasks';
import { settle } from '#shared/outcome';
import { bundledResources } from './bundled-resources';
import { closeNetwork } from './no-network';

closeNetwork();
const resources = bundledResources();
let turn = Promise.resolve();

// `Host.runTask` has matched the input to the task.
parentPort?.on('message', ({ name, input }: { name: string; input: never }) => {
  turn = turn.then(async () => {
    parentPort?.postMessage(await settle(async () => (await TASKS[name]()).run(input, resources)));
  });
});
