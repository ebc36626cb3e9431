import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { METHODS } from '#shared/lexicon/methods';
import { testEngine } from './open-texts';
import { plantedTopics } from './planted-topics';

// Long enough for two batches, with a few words that general vectors know.
const REAL = { zqa: 'rotor', zqb: 'blade', zxb: 'village' };
const TEXTS = plantedTopics(7000).map(
  (text) => `the ${text.replace(/zq[ab]|zxb/g, (word) => REAL[word]).replace(' ', ', ')}`,
);

function expand({ call, corpusOf }, method, job) {
  const contrasts = [corpusOf(['the zxa of the zxb'])];
  return call('expand', { corpus: corpusOf(TEXTS, 'en'), contrasts, seeds: ['rotor'], method, limit: 30 }, job);
}

test('every method gives the same without the cache, with an empty one and from a full one, on any threads', async () => {
  const cacheDir = await mkdtemp(join(tmpdir(), 'lexloom-cache-'));
  onTestFinished(() => rm(cacheDir, { recursive: true }));
  const unreadable = () => expect.unreachable('a full cache needs no source');
  const engines = [{}, { cacheDir, threads: 2 }, { cacheDir, readSource: unreadable }].map(testEngine);
  for (const { id } of METHODS) {
    const plain = await expand(engines[0], id);
    expect(plain.suggestions.length, id).toBeGreaterThan(1);
    expect(await expand(engines[1], id)).toEqual(plain);
    expect(await expand(engines[2], id)).toEqual(plain);
  }
});

test.each(['Reading words', 'Indexing words', 'Learning word vectors'])(
  'a call cancelled while "%s" rejects, and the next one is answered in full',
  async (cancelAt) => {
    const engine = testEngine();
    const controller = new AbortController();
    const report = ({ stage }) => stage.startsWith(cancelAt) && controller.abort();
    await expect(expand(engine, 'dske', { signal: controller.signal, report })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect((await expand(engine, 'dske')).suggestions).toHaveLength(30);
  },
);

test('a corpus or a contrast without words is refused', async () => {
  const { call, corpusOf } = testEngine();
  const empty = corpusOf(['... 12']);
  const corpus = corpusOf(['the wind']);
  await expect(call('describeCorpus', { corpus: empty })).rejects.toThrow('The corpus is empty');
  await expect(call('expand', { corpus, contrasts: [empty], seeds: ['wind'], limit: 1 })).rejects.toThrow(
    'A contrast corpus is empty',
  );
});

test.each(METHODS.map(({ id }) => id))('%s suggests nothing when the seed is all there is', async (method) => {
  const { call, corpusOf } = testEngine();
  const request = { corpus: corpusOf(['wind']), contrasts: [corpusOf(['sun'])], seeds: ['wind'], method, limit: 5 };
  expect((await call('expand', request)).suggestions).toEqual([]);
});
