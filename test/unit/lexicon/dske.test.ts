import { describe, expect, test } from 'vitest';
import { phraseThresholds } from '#shared/lexicon/dske/phrases';
import { nounAndAdjectiveGraph } from '#shared/lexicon/word-graph';
import { testEngine } from '../open-texts';
import { plantedTopics } from '../planted-topics';

const { call, corpusOf, open, store } = testEngine();

// 23 words. Nouns: turbine 2, blade 4, tower 2, village 1.
// Edges: turbine-blade 2, turbine-tower 1, blade-tower 1, tower-village 1.
const TEXTS = [
  'the turbine and the blade',
  'the turbine and the blades and the tower',
  'the tower of the village',
  'the blade is a blade',
];
const contrasts = [corpusOf(['the village and the tower']), corpusOf(['a village'])];
// Their mean is zero, so centring leaves them as they are.
const vectors = { file: store('turbine 1 0\nblade 3 4\ntower 0 1\nvillage -4 -5\n') };

async function scores(options, request = {}) {
  const base = { corpus: corpusOf(TEXTS, 'en'), seeds: ['turbine'], method: 'dske', limit: 100 };
  const { suggestions } = await call('expand', { ...base, options, ...request });
  return Object.fromEntries(suggestions.map(({ term, score }) => [term, score]));
}
const measure = (measures, request) => scores({ measures, iterations: 0 }, request);
const about = (values) => Object.fromEntries(Object.entries(values).map(([term, x]) => [term, expect.closeTo(x, 4)]));

describe('vertex scores', () => {
  test('equation 1 is the mean cosine to the seeds', async () => {
    const village = -4 / Math.sqrt(41);
    expect(await measure('similarity', { vectors })).toEqual(about({ blade: 0.6, tower: 0, village }));
    expect(await measure('similarity', { vectors, seeds: ['turbine', 'tower'] })).toEqual(
      about({ blade: (0.6 + 0.8) / 2, village: -9 / Math.sqrt(41) / 2 }),
    );
  });

  test("equations 2 and 3 divide the posts shared with each seed by the word's count", async () => {
    expect(await measure('proximity', {})).toEqual(about({ blade: 2 / 4, tower: 1 / 2, village: 0 }));
    expect(await measure('proximity', { seeds: ['turbine', 'village'] })).toEqual(
      about({ blade: (2 / 4 + 0) / 2, tower: (1 / 2 + 1 / 2) / 2 }),
    );
  });

  test('equation 4 averages the contrasts, each smoothed by half a count', async () => {
    expect(await measure('relevance', { contrasts })).toEqual(
      about({
        blade: 4 / 23 / ((0.5 / 6 + 0.5 / 3) / 2),
        tower: 2 / 23 / ((1.5 / 6 + 0.5 / 3) / 2),
        village: 1 / 23 / ((1.5 / 6 + 1.5 / 3) / 2),
      }),
    );
  });

  test('equation 5 is the mean of the three', async () => {
    const { blade } = await scores({ iterations: 0 }, { contrasts, vectors });
    expect(blade).toBeCloseTo((0.6 + 0.5 + 32 / 23) / 3, 4);
  });
});

describe('the walk', () => {
  test('equations 6 to 8 count a post once, and only nouns and adjectives are nodes', async () => {
    const context = await open([...TEXTS, 'we quickly ate 12 of them with Maria 🌊']);
    const { counts, degrees, heaviest } = await nounAndAdjectiveGraph(context);
    const nodes = context.corpus.words.keys.flatMap((key, word) => (counts[word] ? [[key, degrees[word]]] : []));
    expect(Object.fromEntries(nodes)).toEqual({ turbine: 2, blade: 2, tower: 3, village: 1 });
    expect(heaviest).toBe(2);
  });

  test('one step of equation 9, from scores of 1', async () => {
    const jump = 0.15 / 4;
    expect(await scores({ measures: [], iterations: 1 })).toEqual(
      about({
        blade: jump + 0.95 * (1 / 2 + 0.5 / 3),
        tower: jump + 0.95 * (0.5 / 2 + 0.5 / 2 + 0.5 / 1),
        village: jump + 0.95 * (0.5 / 3),
      }),
    );
  });

  test.each(['dske', 'dske-2020'])('%s converges to the solution of the four linear equations', async (method) => {
    expect(await scores({}, { method })).toEqual(about({ tower: 0.114187, blade: 0.105866, village: 0.05558 }));
  });

  test('converged, dske ranks the same for any seeds; stopped early or with seeded jumps, it does not', async () => {
    const corpus = corpusOf(plantedTopics(300), 'eo');
    const ranking = async (seeds, rejected, method, options) =>
      Object.keys(await scores({ lexiconSize: 0, ...options }, { corpus, seeds, rejected, method }));
    const both = (method, options) =>
      Promise.all([ranking(['zqa'], ['zxa'], method, options), ranking(['zxa'], ['zqa'], method, options)]);
    const [first, second] = await both('dske', {});
    expect(first).toHaveLength(38);
    expect(first).toEqual(second);
    for (const variant of [
      await both('dske', { measures: 'proximity', iterations: 1 }),
      await both('dske-seeded', { measures: 'proximity' }),
    ]) {
      expect(variant.map((terms) => terms[0].slice(0, 2))).toEqual(['zq', 'zx']);
    }
  });

  test('dske-seeded jumps in proportion to the vertex scores', async () => {
    expect(await scores({ measures: 'proximity', iterations: 1 }, { method: 'dske-seeded' })).toEqual(
      about({
        blade: 0.15 * 0.5 + (0.95 * 0.5 * 0.5) / 3,
        tower: 0.15 * 0.5 + (0.95 * 0.5 * 0.5) / 2,
        village: (0.95 * 0.5 * 0.5) / 3,
      }),
    );
  });

  test('a graph without edges gives every word the chance of a jump', async () => {
    const corpus = corpusOf(['the turbine', 'the blade', 'the tower'], 'en');
    expect(await scores({}, { corpus })).toEqual(about({ blade: 0.05, tower: 0.05 }));
  });

  test('dske-2020 starts from other vectors than dske', async () => {
    const corpus = corpusOf(plantedTopics(300), 'eo');
    const [cbow, skipGram] = await Promise.all(
      ['dske-2020', 'dske'].map((method) => measure('similarity', { corpus, seeds: ['zqa'], method })),
    );
    expect(cbow.zqb).not.toBeCloseTo(skipGram.zqb, 4);
  });
});

describe('phrases', () => {
  // Bigrams occur 4, 2 and 1 times, and trigrams 3 and 2 times.
  const texts = [
    ...Array(4).fill('the oil tanker'),
    ...Array(2).fill('the gas tanker'),
    'the gas market',
    ...Array(3).fill('the price of oil'),
    ...Array(2).fill('the price of gas'),
    'the price, oil, the market',
  ];
  const phrases = async (options, method = 'dske') =>
    Object.keys(await scores(options, { corpus: corpusOf(texts, 'en'), seeds: ['market'], method })).filter((term) =>
      term.includes(' '),
    );

  test('equation 10 is the floor of the mean frequency', async () => {
    expect(await phraseThresholds(await open(texts))).toEqual({ bigram: 2, trigram: 2 });
  });

  test('a phrase must exceed its threshold, and "price of oil" never becomes "price oil"', async () => {
    expect(await phrases({})).toEqual(['oil tanker', 'price of oil']);
  });

  test('both ends of a phrase must be in the lexicon', async () => {
    expect(await phrases({ lexiconSize: 1 })).toEqual([]);
  });

  test('dske-2020 has none', async () => {
    expect(await phrases({}, 'dske-2020')).toEqual([]);
  });
});

test('a wrong option is named', async () => {
  await expect(scores({ iterations: -1 })).rejects.toThrow(/^Options of dske: iterations/);
  await expect(scores({ damping: 1 })).rejects.toThrow(/damping/);
});
