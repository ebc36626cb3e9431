import { expect, test } from 'vitest';
import { NO_DETAILS } from '#shared/lexicon/editing/entry';
import { foldLexicon } from '#shared/lexicon/editing/fold';
import { mergeAsCategory } from '#shared/lexicon/editing/merge';
import { typedSeeds } from '#shared/lexicon/editing/seeds';
import { isGuide } from '#shared/terms/label-evidence';
import { testEngine } from '../open-texts';

const ANGER = ['angry', 'furious', 'outraged', 'enraged'];
const FEAR = ['afraid', 'scared', 'fearful', 'frightened'];
const categories = [
  { name: 'anger', terms: ANGER.slice(0, 2) },
  { name: 'fear', terms: FEAR.slice(0, 2) },
];
const seeds = categories.flatMap(({ terms }) => terms);

test('categories compete for each suggestion', async () => {
  const { call, corpusOf } = testEngine();
  const corpus = corpusOf(
    [...ANGER, ...FEAR, 'tall', 'wooden'].map((word) => `He was ${word}.`),
    'en',
  );
  const { suggestions } = await call('expand', { corpus, seeds, categories, limit: 4 });
  expect(Object.fromEntries(suggestions.map(({ term, category }) => [term, category]))).toEqual({
    outraged: 'anger',
    enraged: 'anger',
    fearful: 'fear',
    frightened: 'fear',
  });
});

test('by coverage, a likely term that adds many documents comes first', async () => {
  const { call, corpusOf } = testEngine();
  const texts = [
    ...ANGER,
    ...'tall wooden green table river cloud paper window'.split(' '),
    ...Array.from({ length: 12 }, (_, i) => `enraged at q${'bcdfghjklmnp'[i]}`),
    'angry and enraged',
  ];
  const request = { corpus: corpusOf(texts, 'en'), seeds: ANGER.slice(0, 2), limit: 1 };
  const [first, second] = (await call('expand', { ...request, order: 'coverage', limit: 2 })).suggestions;
  expect([first, second]).toMatchObject([
    { term: 'enraged', newDocuments: 13 },
    { term: 'outraged', newDocuments: 1 },
  ]);
  expect(first.score - second.score).toBeCloseTo(Math.log(14 / 2), 1);
});

test('the labels of guiding documents place a word that no vector knows, and no other label is read', async () => {
  const { call, corpusOf, open } = testEngine();
  const texts = [...seeds, ...Array.from({ length: 60 }, (_, i) => `${i % 2 ? 'grrx' : 'eekx'} ${i}`)];
  const { corpus } = await open(texts);
  const placed = async (labelOf) => {
    const labelled = texts.map((text, i) => ({ text, columns: { mood: labelOf(text, isGuide(corpus, i)) } }));
    const { suggestions } = await call('expand', {
      corpus: corpusOf(labelled, 'en'),
      seeds,
      categories,
      labels: 'mood',
      limit: 2,
    });
    return Object.fromEntries(suggestions.map(({ term, category }) => [term, category]));
  };
  expect(await placed((text, guides) => (text.startsWith('grrx') === guides ? 'Anger' : 'Fear'))).toEqual({
    grrx: 'anger',
    eekx: 'fear',
  });
  expect(await placed((text, guides) => (text.startsWith('grrx') === guides ? 'Fear' : 'Anger'))).toEqual({
    grrx: 'fear',
    eekx: 'anger',
  });
});

test('a typed name puts the seeds after it in a category, and a face is no name', () => {
  expect(typedSeeds('rotor, anger: angry, :(\nfear: afraid')).toEqual({
    seeds: [
      { term: 'rotor' },
      { term: 'angry', category: 'anger' },
      { term: ':(', category: 'anger' },
      { term: 'afraid', category: 'fear' },
    ],
    category: 'fear',
  });
});

test('a lexicon joins as a category, whatever each side rejected for its own', () => {
  const event = (time, edit) => ({ id: `e${time}`, time, author: '', type: 'decide', ...edit });
  const mine = event(1, {
    decisions: [
      { term: 'angry', status: 'seed' },
      { term: 'scared', status: 'rejected' },
    ],
  });
  const entries = Object.entries({ afraid: 'seed', scared: 'accepted', angry: 'rejected' }).map(([term, status]) => ({
    ...NO_DETAILS,
    term,
    status,
  }));
  const merged = foldLexicon([mine, event(2, mergeAsCategory({ name: 'fear', entries })(foldLexicon([mine])))]);
  expect(Object.fromEntries(merged.entries)).toMatchObject({
    angry: { status: 'seed', categories: [] },
    afraid: { status: 'seed', categories: ['fear'] },
    scared: { status: 'accepted', categories: ['fear'] },
  });
  expect([...merged.categories.keys()]).toEqual(['fear']);
});
