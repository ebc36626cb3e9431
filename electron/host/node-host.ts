import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { Host, Task } from '#shared/host';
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

export const ownDistDir = join(import.meta.dirname, '..');

function noVectors(): never {
  throw new Error('This host has no vector files');
}

export function defaultCacheDir(): string {
  const chosen = process.env.LEXLOOM_CACHE ?? '';
  return chosen === '' ? envPaths('lexloom', { suffix: '' }).cache : chosen;
}

export function bundledResources(distDir = ownDistDir): Pick<Host, 'readResource'> {
  return { readResource: (name) => readFile(join(distDir, 'resources', name)) };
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
    runTask: <Input, Output>({ name }: Task<Input, Output>, input: Input) =>
      pool.run({ name, input }) as Promise<Output>,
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
