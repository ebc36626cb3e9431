import { expect, test } from 'vitest';
import { testEngine } from '../open-texts';

const { call, corpusOf } = testEngine();
const corpus = corpusOf(
  [
    { title: 'Mills', date: '2024-02-01', text: 'The wind turns two turbines.' },
    'A wind turbine, and another wind turbine.',
    'Soup is served.',
    'é'.repeat(298) + ' 🌊 and more',
  ],
  'en',
);
const list = (query, offset = 0, limit = 10) => call('listDocuments', { corpus, query, offset, limit });
const ids = async (query) => (await list(query)).documents.map(({ id }) => id);

test('without a query, a page holds the openings of the documents', async () => {
  expect(await list(' ', 0, 1)).toEqual({
    total: 4,
    documents: [
      {
        document: 0,
        id: 'd1',
        title: 'Mills',
        date: '2024-02-01',
        words: 5,
        excerpt: { before: '', match: '', after: 'The wind turns two turbines.' },
      },
    ],
  });
  expect((await list('', 3)).documents.map(({ excerpt }) => excerpt.after)).toEqual(['é'.repeat(298) + ' ']);
});

test.each([
  ['Turbines, wind', ['d1', 'd2']],
  ['"wind turbine"', ['d2']],
  ['“wind turbine” another', ['d2']],
  ['wind soup', []],
  ['wind absent', []],
])('the search %s finds %j', async (query, expected) => {
  expect(await ids(query)).toEqual(expected);
});

test('a later page counts all matches, and marks the first in each document', async () => {
  expect(await list('turbine', 1)).toMatchObject({
    total: 2,
    documents: [{ id: 'd2', excerpt: { before: 'A wind ', match: 'turbine' } }],
  });
});
