import { expect, test } from 'vitest';
import { isGuide } from '#shared/terms/label-evidence';
import { testEngine } from '../open-texts';

const { call, corpusOf, open } = testEngine();
const entries = [
  { term: 'angry', categories: ['anger'] },
  { term: 'cross', categories: ['anger'] },
  { term: 'happy', categories: ['joy'] },
];
const post = (text, label) => ({ text, columns: { label } });
const corpus = corpusOf(
  [
    post('angry at the delay', 'Anger'),
    post('angry and cross', 'Anger'),
    post('the delay was long', 'Anger'),
    post('happy to cross the bridge', 'JOY'),
    post('happy at last', 'JOY'),
    post('we cross the river', 'other'),
    post('glad to be home', 'glee'),
    { text: 'angry' },
  ],
  'en',
);
const base = { corpus, entries, labels: { column: 'label' } };
const figures = ({ categories }) =>
  categories.map(({ category, precision, recall, f1 }) => [
    category,
    precision.value,
    recall.value,
    +f1.value.toFixed(3),
  ]);
const listed = async (subject) =>
  (await call('listValidated', { ...base, ...subject, count: 10 })).lines.map(({ id }) => id);

test('labels pair by name in any case, and the others count against a category', async () => {
  const validation = await call('validateDictionary', base);
  expect(figures(validation)).toEqual([
    ['anger', 2 / 3, 2 / 3, 0.667],
    ['joy', 1, 0.5, 0.667],
  ]);
  expect(validation.documents).toEqual({ tested: 7, guiding: 0, unlabelled: 1 });
  expect(validation.confusions.map(({ label, given, none }) => [label, ...given, none])).toEqual([
    ['Anger', 2, 0, 1],
    ['glee', 0, 0, 1],
    ['JOY', 0, 1, 1],
    ['other', 1, 0, 0],
  ]);
  const paired = await call('validateDictionary', {
    ...base,
    pairs: [{ label: 'glee', category: 'joy' }],
    rule: 'any',
  });
  expect(figures(paired)).toEqual([
    ['anger', 0.5, 2 / 3, 0.571],
    ['joy', 1, 2 / 3, 0.8],
  ]);
});

test("a term's harm is what macro F1 gains without it", async () => {
  const { terms, macroF1 } = await call('validateDictionary', base);
  const cross = terms.find(({ term }) => term === 'cross');
  expect(cross).toMatchObject({ documents: 3, wrong: 2, precision: 1 / 3, recall: 1 / 3 });
  const without = await call('validateDictionary', { ...base, entries: [entries[0], entries[2]] });
  expect(without.macroF1).toBeCloseTo(0.9);
  expect(cross.harm).toBeCloseTo(0.9 - macroF1);
});

test('each count leads to its documents', async () => {
  expect(await listed({ missed: 'anger' })).toEqual(['d3']);
  expect(await listed({ wronglyGiven: 'anger' })).toEqual(['d6']);
  expect(await listed({ label: 'JOY', given: null })).toEqual(['d4']);
  expect(await listed({ term: 'cross', outside: 'anger' })).toEqual(['d4', 'd6']);
});

test('labels may come by id, several for a document or none', async () => {
  const byId = [
    ['d4', ['joy', 'anger']],
    ['d6', []],
    ['gone', ['joy']],
  ];
  const validation = await call('validateDictionary', { ...base, rule: 'any', labels: { name: 'Study', byId } });
  expect(figures(validation)).toEqual([
    ['anger', 0.5, 1, 0.667],
    ['joy', 1, 1, 1],
  ]);
  expect(validation.documents.tested).toBe(2);
});

test('terms are proposed from the guiding half alone, which a guided figure leaves out', async () => {
  const documents = Array.from({ length: 60 }, (_, i) =>
    post(`${i % 2 ? 'happy' : 'livid'} about train ${i}`, i % 2 ? 'joy' : 'anger'),
  );
  const context = await open(documents);
  const guides = documents.map((_, i) => isGuide(context.corpus, i));
  const request = { ...base, corpus: corpusOf(documents, 'en') };
  const { catching } = await call('validateDictionary', request);
  const caught = guides.filter((guide, i) => guide && i % 2 === 0).length;
  expect(catching).toMatchObject([{ term: 'livid', category: 'anger', caught, precision: 1, gain: 0.5 }]);
  expect((await call('validateDictionary', { ...request, rejected: ['livid'] })).catching).toEqual([]);

  const guiding = guides.filter(Boolean).length;
  const guided = await call('validateDictionary', { ...request, guided: true });
  expect(guided.documents).toEqual({ tested: 60 - guiding, guiding, unlabelled: 0 });
  const card = await call('dictionaryCard', {
    ...request,
    guided: true,
    automatic: ['cross'],
    name: '<b>Moods',
    corpusName: 'posts',
  });
  expect(card).toContain('# Dictionary card: \\<b\\>Moods');
  expect(card).toContain('Terms: 3, of which 1 automatic');
  expect(card).toContain(`Left out: ${guiding} documents whose labels guided`);
  expect(card).toContain('**anger**: angry, cross†');
});

test('a proposed word catches what it promised, in hashtags and outside them', async () => {
  const documents = Array.from({ length: 60 }, (_, i) =>
    i % 2 ? post(`happy about train ${i}`, 'joy') : post(`${i % 6 ? '#' : ''}livid about train ${i}`, 'anger'),
  );
  const request = { ...base, corpus: corpusOf(documents, 'en') };
  const [{ term }] = (await call('validateDictionary', request)).catching;
  const added = [...entries, { term, categories: ['anger'], forms: 'all' }];
  expect((await call('validateDictionary', { ...request, entries: added })).macroF1).toBe(1);
});
