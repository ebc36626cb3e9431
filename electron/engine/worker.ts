import { parentPort, workerData } from 'node:worker_threads';
import { createEngine } from '#shared/engine';
import { requests } from '#shared/protocol';
import { sourceRequests } from '#shared/source-protocol';
import { closeNetwork } from '../host/no-network';
import { createNodeHost } from '../host/node-host';
import { createSourceCalls } from '../sources/source-calls';
import { readStoredSource, storedSourceSize } from '../sources/source-store';
import { openStoredVectors } from '../sources/vector-store';
import { serveCalls } from './serve-calls';

export interface EngineFolders {
  dataDir: string;
  cacheDir: string;
}

closeNetwork();
const { dataDir, cacheDir } = workerData as EngineFolders;
const engine = createEngine(
  createNodeHost({
    readSource: (id) => readStoredSource(dataDir, id),
    sourceSize: (id) => storedSourceSize(dataDir, id),
    openVectors: (id) => openStoredVectors(dataDir, id),
    cacheDir,
  }),
);
const sourceCalls = createSourceCalls(dataDir);

function isIn<Table extends object>(table: Table, name: PropertyKey): name is keyof Table {
  return Object.hasOwn(table, name);
}

if (parentPort) {
  // Both sets of calls check a request against its schema before they read it.
  serveCalls(parentPort, (name, request, job) => {
    if (isIn(requests, name)) return engine(name, request as never, job);
    if (isIn(sourceRequests, name)) return sourceCalls(name, request as never, job);
    throw new Error(`There is no call named "${name}"`);
  });
}
