import { parentPort, workerData } from 'node:worker_threads';
import { createEngine } from '#shared/engine/engine';
import type { CallName } from '#shared/engine/protocol';
import { closeNetwork } from '../host/no-network';
import { createNodeHost } from '../host/node-host';
import type { EngineFolders } from '../storage/erase';
import { readStoredSource, storedSourceSize } from '../storage/source-store';
import { openStoredVectors } from '../storage/vector-store';
import { createFileHandlers } from './file-calls';
import { serveCalls } from './serve-calls';

closeNetwork();
const { dataDir, cacheDir } = workerData as EngineFolders;
const engine = createEngine(
  createNodeHost({
    readSource: (id) => readStoredSource(dataDir, id),
    sourceSize: (id) => storedSourceSize(dataDir, id),
    openVectors: (id) => openStoredVectors(dataDir, id),
    cacheDir,
  }),
  createFileHandlers(dataDir),
);

// The engine checks the name and the request.
if (parentPort) serveCalls(parentPort, (name, request, job) => engine(name as CallName, request as never, job));
