import { expect, test } from 'vitest';
import { globalIndex, normalisedIndex } from '#shared/lexicon/dske/stop-word-index';
import { testEngine } from '../open-texts';

const { call, corpusOf } = testEngine();

// Ranks: the 4, blade 3, of 2, turns 1; and the 5, of 4, river 3, blade 1, bank 1.
const corpus = corpusOf(['the blade of the blade', 'The blade of the, turns'], 'en');
const contrasts = [corpusOf(['the river of the river of the bank of the blade'])];
const stopWords = (options) => call('listStopWords', { corpus, contrasts, options });
const listed = async (options) => (await stopWords(options)).map(({ word }) => word);

async function candidates(options) {
  const request = { corpus, contrasts, seeds: ['blade'], method: 'la-dske', limit: 10 };
  const { suggestions } = await call('expand', { ...request, options: { lexiconSize: 0, ...options } });
  return suggestions.map(({ term }) => term).sort();
}

test('equation 11 ranks from the rarest word up, and ties share their lowest rank', () => {
  const indexOf = normalisedIndex(new Map(Object.entries({ a: 90, b: 7, c: 7, d: 1 })));
  expect(['a', 'b', 'c', 'd', 'absent'].map(indexOf)).toEqual([1, 0.5, 0.5, 0.25, 0]);
});

test('equations 12 and 13 divide the mean index by the summed distance from running mean to running maximum', () => {
  expect(globalIndex([0.9, 0.7, 0.2])).toBeCloseTo(0.6 / (0 + 0.1 + 0.3));
  expect(globalIndex([1, 1, 1])).toBe(Infinity);
});

test('a word in one of two corpora has the index 1.0, as "hate" has in table 3', () => {
  expect(globalIndex([0.98, 0])).toBe(1);
});

test('stop words are listed by their index, an infinite one first', async () => {
  expect(await stopWords({ stopShare: 1 })).toEqual([
    { word: 'the', count: 4, index: null, added: false },
    { word: 'of', count: 2, index: expect.closeTo(0.65 / 0.15), added: false },
    { word: 'blade', count: 3, index: expect.closeTo(0.475 / 0.275), added: false },
    { word: 'turns', count: 1, index: 1, added: false },
  ]);
  expect(await listed({})).toEqual(['the']);
  expect(await listed({ stopShare: 0 })).toEqual([]);
});

test('the user adds and removes stop words in any case', async () => {
  expect(await stopWords({ addStopWords: 'Turns, absent', removeStopWords: ['THE'] })).toEqual([
    { word: 'Turns', count: 1, index: 1, added: true },
    { word: 'absent', count: 0, index: null, added: true },
  ]);
});

test('every other word is a candidate, whatever the stop list and the tagger say', async () => {
  expect(await candidates({})).toEqual(['of', 'turns']);
  expect(await candidates({ stopShare: 0.5 })).toEqual(['turns']);
  expect(await candidates({ addStopWords: ['turn'], removeStopWords: ['the'] })).toEqual(['of', 'the']);
});

test('without a contrast there is a message that says what to add', async () => {
  await expect(call('expand', { corpus, seeds: ['blade'], method: 'la-dske', limit: 5 })).rejects.toThrow(
    /Add at least one contrast corpus/,
  );
});
