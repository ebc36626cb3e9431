import { describe, expect, test } from 'vitest';
import { rateOf, Size, Uses } from '#shared/dictionary/analysis/estimate';
import { seededRandom } from '#shared/random';
import { testEngine } from '../open-texts';

const { call, corpusOf } = testEngine();
const entries = [
  { term: 'angry', categories: ['anger'] },
  { term: 'rude', categories: ['anger'] },
  { term: 'happy', categories: ['joy'] },
];
const post = (text, line, date) => ({ text, date, columns: { line } });
const corpus = corpusOf(
  [
    post('angry angry rude staff', 'north', '2023-12-31'),
    post('I am not happy today', 'north', '2024-01-01'),
    post('rude driver', 'north', '2024-01-07'),
    post('happy with the seat', 'south', '2024-04-02'),
    post('the train came', 'south', '2024'),
    post('angry again', 'west', undefined),
    { text: 'happy' },
  ],
  'en',
);
const base = { corpus, entries };

describe('rates', () => {
  test('count documents or hits in each group, and leave negated hits out unless asked', async () => {
    const { groups, leftOut } = await call('categoryRates', { ...base, column: 'line' });
    expect(groups.map(({ label, documents, words }) => [label, documents, words])).toEqual([
      ['north', 3, 11],
      ['south', 2, 7],
      ['west', 1, 2],
    ]);
    expect(leftOut.withoutGroup).toBe(1);
    const [anger, joy] = groups[0].rates;
    expect(anger).toMatchObject({ hits: 4, documents: 2 });
    // Wilson's interval of 2 in 3.
    expect([anger.value, anger.low, anger.high].map((each) => each.toFixed(1))).toEqual(['66.7', '20.8', '93.9']);
    expect(joy).toMatchObject({ value: 0, hits: 0, negated: 1 });

    const counted = await call('categoryRates', { ...base, column: 'line', measure: 'words', countNegated: true });
    expect(counted.groups[0].rates.map(({ value }) => value)).toEqual([
      expect.closeTo(4000 / 11),
      expect.closeTo(1000 / 11),
    ]);
    expect(counted.groups[2].rates[0]).toMatchObject({ value: 500, low: null });
  });

  test.each([
    ['week', { '2023-12-25': 1, '2024-01-01': 2, '2024-04-01': 1 }, 3],
    ['month', { '2023-12': 1, '2024-01': 2, '2024-04': 1 }, 3],
    ['quarter', { '2023 Q4': 1, '2024 Q1': 2, '2024 Q2': 1 }, 3],
    ['auto', { 2023: 1, 2024: 4 }, 2],
    ['decade', { '2020s': 5 }, 2],
  ])('by %s leave out the documents whose date does not say the period', async (over, sizes, undated) => {
    const { groups, leftOut } = await call('categoryRates', { ...base, over });
    expect(groups.map(({ label, documents }) => [label, documents])).toEqual(Object.entries(sizes));
    expect(leftOut.withoutGroup).toBe(undated);
  });

  test('refuse what the corpus lacks', async () => {
    await expect(call('categoryRates', { ...base, column: 'city' })).rejects.toThrow('no column "city"');
    await expect(call('categoryRates', { entries, corpus: corpusOf(['rude'], 'en'), over: 'year' })).rejects.toThrow(
      'no dates',
    );
    await expect(call('listHits', { ...base, category: 'fear', count: 1 })).rejects.toThrow('no category "fear"');
  });

  test('per word have intervals that cover the truth when hits come in bursts', () => {
    const random = seededRandom(1);
    let covered = 0;
    for (let trial = 0; trial < 1000; trial++) {
      const size = new Size();
      const uses = new Uses();
      for (let document = 0; document < 300; document++) {
        size.add(100);
        if (random() < 0.1) uses.add(1 + Math.floor(9 * random()), 100);
      }
      // A tenth of the documents have 5 hits on average in 100 words.
      const { low, high } = rateOf('words', uses, size);
      covered += Number(low <= 5 && high >= 5);
    }
    expect(covered).toBeGreaterThan(930);
    expect(covered).toBeLessThan(975);
  });
});

test("the terms' differences add up to their category's", async () => {
  const request = { ...base, column: 'line', category: 'anger', group: 'north', measure: 'words' };
  const { whole, terms } = await call('drivingTerms', request);
  expect(terms.map(({ term, hits, otherHits }) => [term, hits, otherHits])).toEqual([
    ['rude', 2, 0],
    ['angry', 2, 1],
  ]);
  expect(whole.value).toBeCloseTo(4000 / 11 - 1000 / 9);
  expect(terms[0].value + terms[1].value).toBeCloseTo(whole.value);
  expect((await call('drivingTerms', { ...request, against: 'south' })).whole.otherHits).toBe(0);
});

test('a rate leads to its sentences, with the negated ones marked', async () => {
  const request = { ...base, column: 'line', count: 10 };
  expect(await call('listHits', { ...request, category: 'joy', group: 'north' })).toMatchObject({
    total: 1,
    negated: 1,
    lines: [{ id: 'd2', excerpt: { before: 'I am not ', match: 'happy' }, negated: ['happy'] }],
  });
  const others = await call('listHits', { ...request, category: 'anger', except: 'north' });
  expect(others.lines.map(({ id }) => id)).toEqual(['d6']);
  const last = await call('listHits', { ...request, category: 'anger', group: 'north', from: 3 });
  expect([last.total, last.lines.map(({ id }) => id)]).toEqual([4, ['d3']]);
});

test('documents are listed by their score', async () => {
  const { documents, total } = await call('listScores', { ...base, by: 'counts', order: 'anger', count: 2 });
  expect(total).toBe(7);
  expect(documents).toMatchObject([
    { id: 'd1', category: 'anger', scores: [3, 0] },
    { id: 'd3', scores: [1, 0] },
  ]);
});
