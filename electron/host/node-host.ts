import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { Host, Task } from '#shared/host';
import { bundledResources, ownDistDir } from './bundled-resources';
import { createDiskCache } from './disk-cache';
import { modelRunner } from './installed-model';
import { createThreadPool } from './thread-pool';

interface NodeHostOptions {
  readSource: Host['readSource'];
  sourceSize?: Host['sourceSize'];
  openVectors?: Host['openVectors'];
  /** Without one, nothing is cached. */
  cacheDir?: string;
  threads?: number;
  /** The build's folder. Only code that runs from source, such as a test, has to name it. */
  distDir?: string;
}

interface NodeHost extends Host {
  /** Stops the threads. */
  close(): Promise<void>;
}

function noVectors(): never {
  throw new Error('This host has no vector files');
}

export function defaultCacheDir(): string {
  const chosen = process.env.LEXLOOM_CACHE ?? '';
  return chosen === '' ? envPaths('lexloom', { suffix: '' }).cache : chosen;
}

export function createNodeHost({
  readSource,
  sourceSize,
  openVectors = noVectors,
  cacheDir,
  threads = availableParallelism(),
  distDir = ownDistDir,
}: NodeHostOptions): NodeHost {
  const pool = createThreadPool(join(distDir, 'node', 'thread.js'), threads);
  const runner = modelRunner(distDir, threads);
  return {
    readSource,
    sourceSize,
    // A container may allow less than the machine has. Where nothing is set, the answer is 0 or huge.
    memory: Math.min(totalmem(), process.constrainedMemory() || Infinity),
    openVectors,
    ...bundledResources(distDir),
    model: runner.model,
    cache: cacheDir === undefined ? undefined : createDiskCache({ directory: cacheDir, scope: cacheScope(distDir) }),
    digest: (text) => createHash('sha256').update(text).digest('hex'),
    runtime: { v8: process.versions.v8, icu: process.versions.icu ?? 'none' },
    threads,
    runTask: <Input, Output>({ name, brief }: Task<Input, Output>, input: Input) =>
      pool.run({ name, input }, { brief }) as Promise<Output>,
    async close() {
      await Promise.all([pool.close(), runner.close()]);
    },
  };
}

/** Results repeat only on one build and one runtime: V8 and ICU decide floating point and Unicode rules. */
function cacheScope(distDir: string): string {
  const build = readFileSync(join(distDir, 'engine-build.txt'), 'utf8');
  return [build, process.versions.v8, process.versions.icu].join(' ');
}
