import { describe, expect, test } from 'vitest';
import { corpusVectors } from '#shared/vectors/corpus-vectors';
import { corpusSpace } from '#shared/vectors/spaces';
import { dotWords, termVector } from '#shared/vectors/word-vectors';
import { testEngine } from '../open-texts';
import { plantedTopics, TOPICS } from '../planted-topics';

const { open, corpusOf } = testEngine();
const TEXTS = plantedTopics(4000);

/** The `count` words nearest to one, itself included, in alphabetical order. */
function neighbours({ words, wordOfKey }, space, word, count) {
  const cosines = dotWords(space, termVector(space, [wordOfKey.get(word)]));
  const nearestFirst = words.keys.toSorted((a, b) => cosines[wordOfKey.get(b)] - cosines[wordOfKey.get(a)]);
  return nearestFirst.slice(0, count).sort();
}

describe.each(['skip-gram', 'cbow'])('%s', (architecture) => {
  test('puts each word nearest to those of its planted topic', async () => {
    const context = await open(TEXTS, 'eo');
    const space = await corpusSpace(context, { architecture });
    for (const topic of TOPICS) {
      for (const word of topic) expect(neighbours(context.corpus, space, word, topic.length)).toEqual(topic);
    }
  });

  test('gives the same bits on 1, 2 and 3 threads, and others for another random seed', async () => {
    const train = async (threads, seed) =>
      (await corpusVectors(await testEngine({ threads }).open(TEXTS, 'eo'), { architecture, seed })).values;
    const once = await train(1, 1);
    expect(await train(2, 1)).toEqual(once);
    expect(await train(3, 1)).toEqual(once);
    expect(await train(1, 2)).not.toEqual(once);
  });

  test.each([
    ['only stop words', ['the of and'], 0],
    ['one word', ['wind'], 1],
    ['one word many times', ['wind '.repeat(5000)], 1],
    ['one word a post', TOPICS[0], 20],
  ])('gives finite vectors for %s', async (_, texts, size) => {
    const { values } = await corpusVectors(await open(texts), { architecture, dimensions: 7 });
    expect(values).toHaveLength(7 * size);
    expect(values.every(Number.isFinite)).toBe(true);
  });
});

test('trainings that share the threads, one of them cancelled, leave the others as they would be alone', async () => {
  const alone = await open(TEXTS, 'eo');
  const shared = await testEngine({ threads: 2 }).open(TEXTS, 'eo');
  const controller = new AbortController();
  const job = { signal: controller.signal, report: ({ fraction }) => fraction > 0 && controller.abort() };
  const [cancelled, ...finished] = await Promise.allSettled([
    corpusVectors({ ...shared, job }, { epochs: 100_000 }),
    ...[1, 2].map((seed) => corpusVectors(shared, { seed })),
  ]);
  expect(cancelled.reason.name).toBe('AbortError');
  expect(finished.map(({ value }) => value)).toEqual([
    await corpusVectors(alone, { seed: 1 }),
    await corpusVectors(alone, { seed: 2 }),
  ]);
});

test('a larger corpus teaches what the ranked one cannot', async () => {
  const context = await open(['zqa zxa', 'zqb zxb', 'zqc zxc'], 'eo');
  const space = await corpusSpace({ ...context, vectors: { trainOn: corpusOf(TEXTS) } });
  expect(neighbours(context.corpus, space, 'zqa', 3)).toEqual(['zqa', 'zqb', 'zqc']);
  expect(space.table.size).toBe(6 + 1);
});
