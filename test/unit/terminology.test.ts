import { expect, test } from 'vitest';
import { openCorpus } from '#shared/corpus/corpus';
import { usualSpelling } from '#shared/corpus/spelling';
import { unattended } from '#shared/job';
import { phrasesOf } from '#shared/keyphrases/phrases';
import { neutralSpelling } from '#shared/text/english/neutral-spelling';
import { testEngine } from './open-texts';

const { call, corpusOf, host } = testEngine();
const LONG = 'heart failure with preserved ejection fraction';
const NOTES = [
  `Patients who have ${LONG} (HFpEF) tire quickly. A β-blocker slowed the pulse.`,
  `We followed ${LONG} for a year. Myocardial ischaemia was rare in HFpEF.`,
  `Little helps in ${LONG}. Some took a beta-blocker, and myocardial ischemia fell.`,
  'A diuretic is a drug that makes the kidneys pass more water. The size of the ventricle did not change.',
  'Treatments such as dialysis and diuretics were given early. The ventricle size was measured twice.',
  'The nurse gave a loop diuretic to each patient on the ward before noon. A scan gave the size of the ventricle.',
].map((text, i) => ({ text: `${text}\nContact information: ward ${i + 1}.`, title: `Note ${i + 1}` }));
const corpus = corpusOf(NOTES, 'en');
const list = async (request = {}) => (await call('listTerms', { corpus, ...request })).terms;
const row = (terms, wanted) => terms.find(({ term }) => term.toLowerCase() === wanted.toLowerCase());

test('a long term is listed whole, with its figures and its abbreviation, and fragments are not', async () => {
  const terms = await list();
  expect(row(terms, LONG)).toMatchObject({ count: 3, documents: 3, spellings: ['HFpEF'] });
  expect(row(terms, 'HFpEF').count).toBe(2);
  expect(row(terms, 'preserved ejection')).toBeUndefined();
  expect(terms.map(({ score }) => score)).toEqual(terms.map(({ score }) => score).sort((a, b) => b - a));
});

test('a term that is used once is a candidate, and boilerplate is none', async () => {
  const all = await list({ pastCut: true });
  expect(row(all, 'loop diuretic').count).toBe(1);
  expect(row(all, 'contact information')).toBeUndefined();
  expect(all.length).toBeGreaterThan((await list()).length);
});

test.each([
  ['myocardial ischaemia', 'myocardial ischemia'],
  ['β-blocker', 'beta-blocker'],
  ['ventricle size', 'size of the ventricle'],
])('%s and %s are one concept', async (one, other) => {
  expect(row(await list({ pastCut: true }), one).spellings.map((each) => each.toLowerCase())).toEqual([other]);
  const grouped = await list({ pastCut: true, grouped: true });
  expect([row(grouped, one), row(grouped, other)].filter(Boolean)).toHaveLength(1);
});

test('regional spellings meet, and other words do not', () => {
  for (const pair of ['oedema edema', 'tumour tumor', 'randomised randomized', 'fibre fiber'])
    expect(new Set(pair.split(' ').map(neutralSpelling)).size).toBe(1);
  for (const pair of ['four for', 'poet pet']) expect(new Set(pair.split(' ').map(neutralSpelling)).size).toBe(2);
});

test('decided terms leave the list, and move those that are like them', async () => {
  const score = async (decisions) => row(await list({ pastCut: true, ...decisions }), 'loop diuretic').score;
  expect(await score({ accepted: ['diuretic'] })).toBeGreaterThan(await score({}));
  expect(await score({ rejected: ['diuretic'] })).toBeLessThan(await score({}));
  const rest = await list({ accepted: [LONG], grouped: true, pastCut: true });
  expect(row(rest, LONG)).toBeUndefined();
  expect(row(rest, 'HFpEF').spellingOf).toBe(LONG);
});

test('a corpus of stop words has no terms', async () => {
  expect(await list({ corpus: corpusOf(['the of and'], 'en'), pastCut: true })).toEqual([]);
});

test('only a method that uses seeds asks for them', async () => {
  const expand = (method) => call('expand', { corpus, seeds: [], method, limit: 5 });
  const free = (await call('listMethods', {})).filter(({ ignoresSeeds }) => ignoresSeeds);
  expect(free).toHaveLength(9);
  for (const { id } of free) expect((await expand(id)).suggestions.length).toBeGreaterThan(0);
  await expect(expand('default')).rejects.toThrow('at least one seed');
});

test('the corpus offers a definition, an example and broader terms', async () => {
  const offers = await call('glossaryOffers', { corpus, spellings: ['diuretic'] });
  expect(offers.definition).toEqual([
    { text: 'A diuretic is a drug that makes the kidneys pass more water.', source: 'Note 4' },
  ]);
  expect(offers.example.map(({ source }) => source)).toEqual(['Note 5']);
  expect(offers.broader.map((term) => term.toLowerCase())).toEqual(['drug', 'treatments']);
  expect((await call('glossaryOffers', { corpus, spellings: ['loop diuretic'] })).broader).toEqual(['diuretic']);
  expect(await call('glossaryOffers', { corpus, spellings: ['absent'] })).toEqual({
    definition: [],
    example: [],
    broader: [],
  });
});

test('shared keyphrases are counted by document, in any inflection, and by year', async () => {
  const dated = corpusOf(
    [
      { text: 'Tidal turbines are costly. Tidal turbines rust.', date: '2020-01-05' },
      { text: 'A tidal turbine stands in the strait.', date: '2021-03-01' },
      { text: 'Seals avoid tidal turbines.', date: '2021-07-09' },
      { text: 'Bread needs yeast.', date: '2021-08-01' },
    ],
    'en',
  );
  const { keyphrases, groups } = await call('sharedKeyphrases', { corpus: dated, by: 'year', limit: 9 });
  expect(keyphrases).toContainEqual({ phrase: 'tidal turbine', documents: 3, byGroup: [1, 2] });
  expect(groups).toEqual([
    { name: '2020', documents: 1 },
    { name: '2021', documents: 3 },
  ]);
  await expect(call('sharedKeyphrases', { corpus, by: 'year', limit: 9 })).rejects.toThrow('No document has a date');
});

test('the keyphrases of a short text are not padded with verbs', async () => {
  const short = corpusOf(['Copper prices rose on Monday, the mining ministry said. Exports fell sharply.'], 'en');
  const { documents } = await call('extractKeyphrases', { corpus: short, from: 0, count: 1, limit: 15 });
  const phrases = documents[0].keyphrases.map(({ phrase }) => phrase.toLowerCase());
  expect(phrases).toContain('copper prices');
  expect(phrases.filter((phrase) => /\b(said|rose|fell|sharply)$/.test(phrase))).toEqual([]);
});

test('a fragment is no candidate, and a term may begin or end with the small part of a hyphenated word', async () => {
  const terms = await list({ pastCut: true });
  for (const fragment of ['preserved ejection', 'failure with preserved ejection fraction'])
    expect(row(terms, fragment)).toBeUndefined();
  const trial = corpusOf(['We report all-cause mortality at follow-up in type 2 diabetes.'], 'en');
  const all = await list({ corpus: trial, pastCut: true });
  for (const term of ['all-cause mortality', 'follow-up', 'type 2 diabetes']) expect(row(all, term)).toBeDefined();
});

test('expand and keyphrases offer a long term whole, and expand offers no fragment or boilerplate', async () => {
  const { suggestions } = await call('expand', {
    corpus,
    seeds: ['diuretic', 'ischaemia'],
    method: 'default',
    limit: 500,
  });
  expect(row(suggestions, LONG)).toBeDefined();
  for (const other of ['preserved ejection', 'contact information', 'contact'])
    expect(row(suggestions, other)).toBeUndefined();
  const index = await openCorpus(host, corpus, unattended);
  expect(phrasesOf(index, 1).map(({ places, length }) => usualSpelling(index, places, length))).toContain(LONG);
});
