import { range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { spellingAt } from '#shared/corpus/spelling';
import { phrasesOf as candidatesOf } from '#shared/keyphrases/phrases';
import { testEngine } from '../open-texts';

async function extract(texts, method, { language = 'en', limit = 10, ...more } = {}) {
  const { call, corpusOf } = testEngine();
  const request = { corpus: corpusOf(texts, language), method, from: 0, count: 1, limit, ...more };
  return (await call('extractKeyphrases', request)).documents[0].keyphrases;
}
const scoresOf = (keyphrases) =>
  Object.fromEntries(keyphrases.map(({ phrase, score }) => [phrase, Number(score.toFixed(3))]));
const phrasesOf = (keyphrases) => keyphrases.map(({ phrase }) => phrase);

const ABSTRACT = `Flood forecasting with river sensor networks

We present a novel approach to flood forecasting. A wireless sensor network measures the water level of the river, and a
Kalman filter merges the readings with weather radar. The results show that flood forecasting improves when the wireless
sensor network is dense.`;

describe('the baselines, worked by hand', () => {
  test('tfidf: count times log2 of four over the documents that hold the phrase', async () => {
    const scores = scoresOf(await extract(['rotor blade, rotor of steel', 'rotor', 'rotor and steel'], 'tfidf'));
    expect(scores).toEqual({ 'rotor blade': 2, blade: 2, steel: 1, rotor: 0.83 });
  });

  test('kp-miner: phrases are boosted, and their words lose those occurrences', async () => {
    // 8 occurrences, 2 of them of a phrase: the boost is 8 / (2 × 2.3). The idf is 1 throughout.
    const scores = scoresOf(await extract(['rotor blade, rotor blade, rotor, tower'], 'kp-miner'));
    expect(scores).toEqual({ 'rotor blade': 3.478, rotor: 1, tower: 1, blade: 0 });
  });

  test('kp-miner: its options are used, and wrong ones refused', async () => {
    const using = (options) => extract(['rotor, tower, blade'], 'kp-miner', { options });
    expect(phrasesOf(await using({ cutoff: 1 }))).toEqual(['rotor']);
    await expect(using({ cutoff: 0 })).rejects.toThrow('Options of kp-miner: cutoff');
  });

  test('title-similarity and hybrid: cosines in the given vectors', async () => {
    const { call, corpusOf, store } = testEngine();
    const vectors = { file: store('wind 1 0\nrotor 0.6 0.8\ncake -1 0\nsoup -0.6 -0.8\n') };
    const corpus = corpusOf(['Wind\n\nThe rotor, the cake and the cake.'], 'en');
    const scores = async (method) =>
      scoresOf(
        (await call('extractKeyphrases', { corpus, method, vectors, from: 0, count: 1, limit: 5 })).documents[0]
          .keyphrases,
      );
    expect(await scores('title-similarity')).toEqual({ Wind: 1, rotor: 0.6, cake: -1 });
    expect(await scores('hybrid')).toEqual({ Wind: 0.75, rotor: 0.55, cake: 0 });
  });

  test('morphke: the construct state is a phrase, but not a definite noun before an indefinite one', async () => {
    const scores = scoresOf(await extract(['سوق العمل مشكلة وسيارته'], 'morphke', { language: 'ar' }));
    expect(scores).toEqual({ 'سوق العمل': 2, سوق: 1, العمل: 0.8, مشكلة: 0.667 });
  });
});

describe('the default', () => {
  test('finds the topics of a lone abstract, whole, and not its filler', async () => {
    const phrases = phrasesOf(await extract([ABSTRACT], 'default', { limit: 6 }));
    expect(phrases).toEqual(expect.arrayContaining(['flood forecasting', 'wireless sensor network', 'Kalman filter']));
    expect(phrases.join()).not.toMatch(/novel|approach|results/);
  });

  test('lists no phrase beside the same one with a word more or less', async () => {
    const phrases = phrasesOf(await extract([ABSTRACT], 'default', { limit: 100 }));
    expect(phrases.filter((phrase) => /Kalman|filter/.test(phrase))).toEqual(['Kalman filter']);
  });

  test('gives Arabic phrases as they stand alone, without the clitics of their sentence', async () => {
    const text = 'يهتم العلماء بالطاقة الشمسية. وللطاقة الشمسية فوائد كثيرة. والطاقة الشمسية مصدر نظيف للكهرباء.';
    const phrases = phrasesOf(await extract([text], 'default', { language: 'ar', limit: 20 }));
    expect(phrases[0]).toBe('الطاقة الشمسية');
    expect(phrases.filter((phrase) => /^(?:و|بال|لل|لك)/.test(phrase))).toEqual([]);
  });

  test('ranks another language by its statistics', async () => {
    const text =
      'Windenergie op zee\n\nWindenergie is goedkoop. De windenergie van het park levert stroom, en windenergie groeit.';
    expect(phrasesOf(await extract([text], 'default', { language: 'nl' }))[0].toLowerCase()).toBe('windenergie');
  });

  test('finds a key term at the end of two million characters', async () => {
    const text = `${'It was so, and then it was not so. '.repeat(60_000)}${'We saw the flood barrier. '.repeat(3)}`;
    expect(phrasesOf(await extract([text], 'default'))[0]).toBe('flood barrier');
  });

  test('a document with too many phrases to keep still has every occurrence of one that comes late', async () => {
    const word = (n) => `q${n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`;
    const lines = range(50_000).map((i) => [i % 223, i % 227, i % 229, i % 233].map(word).join(' '));
    const text = lines.map((line, i) => (i >= 45_000 && i % 50 === 0 ? 'flood barrier' : line)).join(', ');
    const { corpus } = await testEngine().open([text], 'nl');
    const phrases = candidatesOf(corpus, 0);
    expect(phrases.length).toBeLessThan(120_000);
    const late = phrases.find(({ places, length }) => spellingAt(corpus, places[0], length) === 'flood barrier');
    expect(late.places).toHaveLength(100);
  });

  test('learns what a gold set prefers, the same on each run', async () => {
    const nouns = 'river tower engine garden bridge market island forest castle harbour'.split(' ');
    const pairs = nouns.flatMap((first) => nouns.filter((last) => last !== first).map((last) => [first, last]));
    const { call, corpusOf } = testEngine();
    const corpus = corpusOf(
      pairs.map(([first, last]) => `The ${first} is by the ${first}, and not by the ${last}.`),
      'en',
    );
    const gold = pairs.map(([, last], document) => ({ document, keyphrases: [last, 'absent phrase'] }));
    const train = () => call('trainKeyphrases', { corpus, method: 'default', gold, heldOutShare: 0.2, randomSeed: 4 });
    const { model, losses, heldOut, documents } = await train();

    expect([documents, heldOut]).toEqual([72, { documents: 18, f1: expect.closeTo(2 / 12) }]);
    expect(losses.at(-1)).toBeLessThan(losses[0] / 2);
    expect(phrasesOf(await extract(['The lake is by the lake, and not by the road.'], undefined, { model }))).toEqual([
      'road',
      'lake',
    ]);
    expect((await train()).model).toEqual(model);
  });
});
