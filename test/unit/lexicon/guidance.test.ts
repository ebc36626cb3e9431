import { describe, expect, test } from 'vitest';
import { reasonsOf } from '#shared/lexicon/explanation';
import { testEngine } from '../open-texts';
import { plantedTopics } from '../planted-topics';

const { call, corpusOf } = testEngine();
const corpus = corpusOf(
  [
    'The turbine drives a generator.',
    'A turbine and a rotor turn the generator.',
    'The generator is noisy.',
    'The rotor blade is heavy.',
    'We painted a rotor blade today.',
    'The soup has onion in it.',
    'A r0tor and a generat0r.',
  ],
  'en',
);
const expand = (request) => call('expand', { corpus, seeds: ['turbine', 'rotor'], limit: 50, ...request });
const termsOf = async (request) => (await expand(request)).suggestions.map(({ term }) => term);

describe('an explanation', () => {
  const explain = async (term, request = {}) =>
    (await call('explain', { corpus, seeds: ['rotor', 'turbine'], accepted: ['soup'], terms: [term], ...request }))[0];

  test('names near terms, never the term itself, and counts the passages shared with each seed', async () => {
    const generator = await explain('generator');
    expect(generator.nearInMeaning[0].term).toBe('turbine');
    expect(reasonsOf(generator)[1]).toBe('In 3 passages: 2 with “turbine” and 1 with “rotor”.');
    expect((await explain('onion')).nearInMeaning.map(({ term }) => term)).toEqual(['soup']);
    expect((await explain('soup')).nearInMeaning).toEqual([]);
    expect(await explain('zebra')).toBeNull();
  });

  test('compares rates with the contrast', async () => {
    const small = {
      corpus: corpusOf(['rotor rotor rotor soup hub'], 'en'),
      contrasts: [corpusOf([`rotor ${'soup '.repeat(9)}`])],
    };
    const said = async (term) => reasonsOf(await explain(term, small)).at(-1);
    expect(await said('rotor')).toBe('6 times as common here as in the contrast.');
    expect(await said('soup')).toBe('Rarer here than in the contrast.');
    expect(await said('hub')).toBe('Never found in the contrast.');
  });
});

describe('a filter', () => {
  test.each([
    [{ search: ' ONI' }, ['onion']],
    [{ minWords: 2 }, ['rotor blade']],
    [{ minCount: 3 }, ['generator']],
    [{ minCount: 2, maxCount: 2, maxWords: 1 }, ['blade']],
    [{ partOfSpeech: 'adjective' }, ['heavy', 'noisy']],
    [{ rising: true }, []],
  ])('%j reaches past the first rows', async (filter, expected) => {
    expect((await termsOf({ filter, limit: 2 })).sort()).toEqual(expected);
  });

  test('keeps the order of the ranking', async () => {
    const all = await termsOf({});
    expect(await termsOf({ filter: { search: 'o' }, limit: 3 })).toEqual(
      all.filter((term) => term.includes('o')).slice(0, 3),
    );
  });

  test('by part of speech is refused in a language without a tagger', async () => {
    const request = { corpus: corpusOf(['de rotor draait'], 'nl'), filter: { partOfSpeech: 'noun' } };
    await expect(expand(request)).rejects.toThrow('only for an English corpus');
  });
});

test('disguised spellings come with their word, and are offered for seeds until they are decided', async () => {
  const { suggestions, missedSpellings } = await expand({});
  expect(suggestions.find(({ term }) => term === 'generator').spellings).toEqual(['generat0r']);
  expect(missedSpellings).toEqual([{ term: 'r0tor', count: 1, spellingOf: 'rotor' }]);
  const later = await expand({ accepted: ['generator'], rejected: ['r0tor'] });
  expect(later.missedSpellings.map(({ term }) => term)).toEqual(['generat0r']);
});

test('when every seed is absent there are near matches and no suggestions', async () => {
  expect(await expand({ seeds: ['turbbine'] })).toMatchObject({
    suggestions: [],
    lacksSeeds: true,
    absentSeeds: [{ seed: 'turbbine', nearest: ['turbine'] }],
  });
});

test('seeds to start from are rare elsewhere and cover both subjects', async () => {
  const words = ['turbine', 'rotor', 'propeller', 'gearbox', 'saffron', 'thing'];
  const counts = [12, 12, 12, 12, 8, 30];
  // Each post has a word of its own, or it would count as a repost.
  const fillers = plantedTopics(100).map((post) => post.replaceAll(' ', '').slice(0, 12) + ' and so on'.repeat(20));
  const texts = words.flatMap((word, i) =>
    Array.from({ length: counts[i] }, () => `It is the ${word}, as ${fillers.pop()} is.`),
  );
  const seeds = await call('suggestSeeds', { corpus: corpusOf(texts, 'en'), limit: 2 });
  expect(words.slice(0, 4)).toContain(seeds[0].term);
  expect(seeds[1]).toEqual({ term: 'saffron', count: 8 });
});
