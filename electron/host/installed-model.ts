import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { MODEL, PREPARED } from '#shared/encoder/model';
import type { InstalledModel } from '#shared/host';
import { UserError } from '#shared/user-error';

/** The app, the command line and the library share it. It is not in the cache, which is emptied at times. */
export function modelsDir(): string {
  const chosen = process.env.LEXLOOM_MODELS ?? '';
  return chosen === '' ? join(envPaths('lexloom', { suffix: '' }).data, 'models') : chosen;
}

/** The model's folder: the user's own, or the one in a desktop package. A folder gets this name only once it is whole. */
export function findModel(distDir: string): string | undefined {
  return [modelsDir(), join(distDir, '..', 'models')].map((folder) => join(folder, MODEL.id)).find(existsSync);
}

/** Looks for the model each time, so that one which has just been added or removed counts at once. */
export function modelOpener(distDir: string, threads: number): () => InstalledModel | undefined {
  let last: { folder: string; model: InstalledModel } | undefined;
  return () => {
    const folder = findModel(distDir);
    if (folder !== last?.folder) last = folder === undefined ? undefined : { folder, model: open(folder, threads) };
    return last?.model;
  };
}

function open(folder: string, threads: number): InstalledModel {
  const unusable = (cause: unknown): never => {
    const reason = cause instanceof Error ? cause.message.split('\n')[0] : '';
    throw new UserError(`The model in ${folder} cannot be used (${reason}). Remove it, and add it again.`, { cause });
  };
  const read = (name: string) => readFile(join(folder, name)).catch(unusable);
  async function start() {
    // The runtime reads this as it loads. A worker's `process.env` is only a copy, so the app's engine process sets it too.
    process.env.ORT_DISABLE_TELEMETRY = '1';
    const { InferenceSession, Tensor } = await import('onnxruntime-node');
    const session = await InferenceSession.create(await read(PREPARED.graph), {
      intraOpNumThreads: threads,
      // Its threads would otherwise spin between batches, on cores that others need.
      extra: { session: { force_spinning_stop: '1' } },
    });
    return { session, Tensor };
  }
  let started: ReturnType<typeof start> | undefined;
  return {
    read,
    async run(input, shape) {
      const { session, Tensor } = await (started ??= start().catch(unusable));
      const { states } = await session.run({ embeddings: new Tensor('float32', input, shape) });
      return states.data as Float32Array;
    },
  };
}
