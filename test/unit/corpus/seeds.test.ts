import { expect, test } from 'vitest';
import { testEngine } from '../open-texts';

const { call, corpusOf } = testEngine();

const corpus = corpusOf([
  'The wind turbine has a rotor. Wind turbines and a wind farm stand in turbulence.',
  'A turbine is running near the #flood, and the species runs.',
]);
const expand = (seeds, more = {}) => call('expand', { corpus, seeds, method: 'dske', limit: 50, ...more });
const terms = async (...request) => (await expand(...request)).suggestions.map(({ term }) => term);
const complete = async (prefix, within = corpus) =>
  (await call('completeTerm', { corpus: within, prefix, limit: 5 })).map(({ term, count }) => `${term} ${count}`);

test.each(['ROTOR', 'rotors', 'Wind Turbines', 'wind-turbine', '#rotor', 'flood', '#Flood'])(
  'the seed %s is matched',
  async (seed) => {
    expect((await expand([seed])).absentSeeds).toEqual([]);
  },
);

test('seeds and decided terms are not suggested, in any form, and terms keep a form that occurs', async () => {
  const all = await terms(['wind']);
  expect(all).toEqual(expect.arrayContaining(['turbine', 'rotor', 'farm', 'species']));
  expect(await terms(['wind', 'Turbines'], { accepted: ['ROTOR'], rejected: ['farms'] })).toEqual(
    all.filter((term) => !['turbine', 'rotor', 'farm'].includes(term)),
  );
});

test('an absent seed is named with the nearest words that occur', async () => {
  expect((await expand(['rotor', 'turbin', 'solar farm', 'zebra'])).absentSeeds).toEqual([
    { seed: 'turbin', nearest: ['turbine'] },
    { seed: 'solar farm', nearest: ['farm'] },
    { seed: 'zebra', nearest: [] },
  ]);
});

test('with no seed left, the message says why', async () => {
  await expect(expand(['rotor'], { rejected: ['rotor'] })).rejects.toThrow('has not been rejected');
});

test('completion offers content words, commonest first, and then the next word of a phrase', async () => {
  expect(await complete('Tur')).toEqual(['turbine 3', 'turbulence 1']);
  expect(await complete('runn')).toEqual(['running 2']);
  expect(await complete('th')).toEqual([]);
  expect(await complete('wind ')).toEqual(['wind turbine 2', 'wind farm 1']);
  expect(await complete('zebra t')).toEqual([]);
});

test('completion works with and without the Arabic article', async () => {
  const arabic = corpusOf(['ارتفع سعر النفط'], 'ar');
  expect([await complete('الن', arabic), await complete('النف', arabic), await complete('نف', arabic)]).toEqual(
    Array(3).fill(['النفط 1']),
  );
});
