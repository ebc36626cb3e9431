import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeEach, expect, test } from 'vitest';
import { createDiskCache, forgetInCache } from '../../../electron/host/disk-cache';
import { createNodeHost } from '../../../electron/host/node-host';
import { testEngine } from '../open-texts';

let directory: string;
beforeEach(async () => {
  directory = await mkdtemp(join(tmpdir(), 'lexloom-cache-'));
  return () => rm(directory, { recursive: true });
});

const open = (options = {}) => createDiskCache({ directory, scope: 'test', ...options });

test('typed arrays and maps are there for the next run', async () => {
  const shared = new Float32Array(new SharedArrayBuffer(8)).fill(0.5);
  await open().set('../index', { ids: Uint32Array.of(1, 2), terms: new Map([['ريح', 3]]), shared });
  expect(await open().get('../index')).toEqual({
    ids: Uint32Array.of(1, 2),
    terms: new Map([['ريح', 3]]),
    shared: Float32Array.of(0.5, 0.5),
  });
  expect(await open().get('other')).toBeUndefined();
});

test('an entry changed or cut at any byte reads as missing, and can be written again', async () => {
  const cache = open();
  await cache.set('key', Uint8Array.of(1, 2, 3, 4));
  const path = join(directory, (await readdir(directory))[0]);
  const whole = await readFile(path);
  for (let at = 0; at < whole.length; at++) {
    for (const damaged of [whole.subarray(0, at), whole.with(at, whole[at] ^ 1)]) {
      await writeFile(path, damaged);
      expect(await cache.get('key')).toBeUndefined();
    }
  }
  await cache.set('key', 'again');
  expect(await cache.get('key')).toBe('again');
});

test('a cache that cannot be written fails nothing', async () => {
  await writeFile(join(directory, 'file'), '');
  const cache = open({ directory: join(directory, 'file', 'cache') });
  await cache.set('key', 1);
  expect(await cache.get('key')).toBeUndefined();
});

test("the least recently used entry goes first, and other people's files stay", async () => {
  await writeFile(join(directory, 'notes.txt'), 'x'.repeat(5000));
  const cache = open({ maxBytes: 2500 });
  const value = new Uint8Array(1000);
  const steps = [
    () => cache.set('a', value),
    () => cache.set('b', value),
    () => cache.get('a'),
    () => cache.set('c', value),
  ];
  // The pause outlasts a tick of the file system's clock.
  for (const step of steps) await step().then(() => setTimeout(25));
  await cache.set('too large to keep', new Uint8Array(3000));
  expect(await Promise.all(['a', 'b', 'c'].map((key) => cache.get(key)))).toEqual([value, undefined, value]);
  expect(await readdir(directory)).toContain('notes.txt');
});

test('writers that race leave one whole entry', async () => {
  await Promise.all([1, 2, 3, 4].map((fill) => open().set('key', new Uint8Array(1e6).fill(fill))));
  expect(new Set(await open().get('key')).size).toBe(1);
  expect(await readdir(directory)).toHaveLength(1);
});

test('a host reads only what the same build of the engine wrote', async () => {
  async function cacheOfBuild(build: string) {
    await writeFile(join(directory, 'engine-build.txt'), build);
    return createNodeHost({ async *readSource() {}, cacheDir: directory, distDir: directory }).cache;
  }
  await (await cacheOfBuild('one')).set('key', 1);
  expect(await (await cacheOfBuild('two')).get('key')).toBeUndefined();
  expect(await (await cacheOfBuild('one')).get('key')).toBe(1);
});

test("removing a source takes all that was made from it out of the cache, and leaves other corpora's entries", async () => {
  const { call, corpusOf } = testEngine({ cacheDir: directory });
  const [kept, removed] = ['rotor blade', 'quokka wombat'].map((text) => corpusOf([text, `${text} again`], 'en'));
  await call('expand', { corpus: kept, seeds: ['rotor'], limit: 1 });
  const before = await readdir(directory);
  await call('expand', { corpus: removed, seeds: ['quokka'], limit: 1 });
  await call('expand', { corpus: kept, contrasts: [removed], seeds: ['rotor'], limit: 1 });
  expect((await readdir(directory)).length).toBeGreaterThan(before.length);
  await forgetInCache(directory, removed.sources);
  expect(await readdir(directory)).toEqual(before);
});
