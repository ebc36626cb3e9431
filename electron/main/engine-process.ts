/** The utility process around the engine. A thread that fills its heap aborts its whole process, but only this one. */
import { Worker } from 'node:worker_threads';
import { relayCalls, type ToEngine } from '../engine/relay-calls';
import type { EngineFolders } from '../storage/erase';

process.env.ORT_DISABLE_TELEMETRY = '1';

const [dataDir, cacheDir] = process.argv.slice(2);
const workerData: EngineFolders = { dataDir, cacheDir };
const worker = new Worker(`${import.meta.dirname}/engine-worker.js`, { workerData });
const receive = relayCalls(worker, (message) => process.parentPort.postMessage(message));
process.parentPort.on('message', ({ data }) => receive(data as ToEngine));
