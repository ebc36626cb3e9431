import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { MODEL } from '#shared/encoder/model';
import type { InstalledModel } from '#shared/host';
import { UserError } from '#shared/user-error';
import type { ModelBatch } from './model-thread';
import { isShut, newGate, shutGate } from './native-gate';
import { createThreadPool } from './thread-pool';

/** A session for each core is faster than one for all, but each takes memory. Beyond this many, they share out the cores. */
const MAX_SESSIONS = 4;

/** The app, the command line and the library share it. It is not in the cache, which is emptied at times. */
export function modelsDir(): string {
  const chosen = process.env.LEXLOOM_MODELS ?? '';
  return chosen === '' ? join(envPaths('lexloom', { suffix: '' }).data, 'models') : chosen;
}

/** The model's folder: the user's own, or the one in a desktop package. A folder gets this name only once it is whole. */
export function findModel(distDir: string): string | undefined {
  return [modelsDir(), join(distDir, '..', 'models')].map((folder) => join(folder, MODEL.id)).find(existsSync);
}

/** The model, and the threads that run it. */
export function modelRunner(distDir: string, threads: number) {
  const sessions = Math.min(threads, MAX_SESSIONS);
  const pool = createThreadPool(join(distDir, 'node', 'model-thread.js'), sessions);
  const gate = newGate();
  const shut = () => shutGate(gate);

  function open(folder: string): InstalledModel {
    const unusable = (cause: unknown): never => {
      if (isShut(gate)) throw cause;
      const reason = cause instanceof Error ? cause.message.split('\n')[0] : '';
      throw new UserError(`The model in ${folder} cannot be used (${reason}). Remove it, and add it again.`, { cause });
    };
    return {
      read: (name) => readFile(join(folder, name)).catch(unusable),
      run(input, shape, layers) {
        // The runtime reads this as it loads. A worker's `process.env` is only a copy, so the app's engine process sets it too.
        process.env.ORT_DISABLE_TELEMETRY = '1';
        process.off('exit', shut).on('exit', shut);
        const batch: ModelBatch = { gate, folder, layers, cores: Math.floor(threads / sessions), input, shape };
        return pool.run(batch).catch(unusable) as Promise<Float32Array>;
      },
    };
  }

  let last: { folder: string; model: InstalledModel } | undefined;
  return {
    /** Looks for the model each time, so that one which has just been added or removed counts at once. */
    model: (): InstalledModel | undefined => {
      const folder = findModel(distDir);
      if (folder !== last?.folder) last = folder === undefined ? undefined : { folder, model: open(folder) };
      return last?.model;
    },
    close() {
      process.off('exit', shut);
      shut();
      return pool.close();
    },
  };
}
