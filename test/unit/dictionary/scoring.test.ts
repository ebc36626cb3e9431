import { expect, test } from 'vitest';
import { testEngine } from '../open-texts';

async function score(texts, entries, more = {}, language = 'en') {
  const { call, corpusOf } = testEngine();
  return (await call('scoreDocuments', { corpus: corpusOf(texts, language), entries, count: 100, ...more })).documents;
}

test.each([
  ['en', 'happy', ['I am not happy at all', "She isn't very happy", 'never happy', 'dont feel happy', 'not so happy']],
  ['ar', 'سعيد', ['لست سعيدا', 'انا مش سعيد', 'ولم يكن سعيدا', 'هو غير سعيد']],
  ['de', 'glücklich', ['Ich bin nicht sehr glücklich']],
])('in %s, a negated hit is counted apart', async (language, term, texts) => {
  const entries = [{ term, categories: ['joy'] }];
  for (const row of await score(texts, entries, { by: 'counts' }, language)) {
    expect(row).toMatchObject({ category: null, hits: { joy: 0 }, negated: { joy: 1 } });
  }
  const [counted] = await score(texts, entries, { by: 'counts', countNegated: true }, language);
  expect(counted).toMatchObject({ category: 'joy', hits: { joy: 1 }, negated: { joy: 1 } });
});

test.each([
  [
    'en',
    'happy',
    [
      'Not rich but happy',
      'No, happy',
      'not only happy',
      "can't help being happy",
      'I will not. Happy days',
      'not',
      'happy',
    ],
  ],
  ['ar', 'جمال', ['ما أروع الجمال', 'ليس غنيا لكن الجمال فيه']],
])('in %s, a negation ends with its clause, and idioms affirm', async (language, term, texts) => {
  const rows = await score(texts, [{ term, categories: ['joy'] }], { by: 'counts' }, language);
  expect(rows.map(({ negated }) => negated.joy)).toEqual(texts.map(() => 0));
  expect(rows.filter(({ category }) => category === null).length).toBeLessThan(2);
});

test('counts give hits, rates and weighted sums with the columns, and a tie has no category', async () => {
  const entries = [
    { term: 'storm', categories: ['weather'], weight: 2.5 },
    { term: 'soup', categories: ['food'] },
  ];
  const rows = await score([{ text: 'Storms and a storm', columns: { port: 'Oban' } }, 'storm soup'], entries, {
    by: 'counts',
  });
  expect(rows).toMatchObject([
    {
      category: 'weather',
      scores: { weather: 2, food: 0 },
      rates: { weather: 0.5 },
      weights: { weather: 5 },
      columns: { port: 'Oban' },
    },
    { category: null, weights: { food: 1 } },
  ]);
});

test('meaning places documents that use none of the terms, page by page alike', async () => {
  const entries = [
    { term: 'storm', categories: ['weather'] },
    { term: 'soup', categories: ['food'] },
  ];
  const texts = ['Heavy rain and gales', 'Bread with butter', 'Snow and wind', 'Pasta with cheese'];
  const rows = await score(texts, entries);
  expect(rows.map(({ category }) => category)).toEqual(['weather', 'food', 'weather', 'food']);
  expect(await score(texts, entries, { from: 1, count: 2 })).toEqual(rows.slice(1, 3));
});

test('hits like those that were marked wrong are dropped from every count, until one is kept', async () => {
  const river = [
    'river water flood',
    'muddy river shore',
    'stream water reeds',
    'lake shore water',
    'flood creek river',
  ];
  const money = [
    'loan interest credit',
    'deposit cash account',
    'mortgage loan debt',
    'savings cash credit',
    'investors debt fund',
  ];
  const { call, corpusOf } = testEngine();
  const corpus = corpusOf(
    [...river, ...money].map((text) => `bank ${text}`),
    'en',
  );
  const entriesWith = (kept) => [
    { term: 'bank', contextual: true, marks: { wrong: ['d1:0:bank', 'd2:0:bank'], kept } },
  ];
  const hitsWith = async (kept) => (await call('matchReport', { corpus, entries: entriesWith(kept) })).matched.hits;
  expect(await hitsWith([])).toBe(money.length);
  expect(await hitsWith(['d4:0:bank'])).toBeGreaterThan(money.length);
  const dropped = (await call('termSenses', { corpus, entries: entriesWith([]), term: 'bank', limit: 10 })).at(-1);
  expect(dropped).toMatchObject({ isDropped: true, total: river.length, words: expect.arrayContaining(['river']) });
});
