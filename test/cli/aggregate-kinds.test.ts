import { expect, test } from 'vitest';
import { writeRawChoices } from '#shared/formats/ratings/gold/results-files';
import { inFolder } from './lexloom';

const HEADER = 'Item1,Item2,Item3,Item4,BestItem,WorstItem\n';
const TUPLES = `${HEADER}drizzle,flood,rain,dew,flood,dew\nrain,dew,drizzle,mist,rain,dew\nmist,flood,drizzle,rain,flood,mist\n`;
const CODES = 'term,annotator,category\nflood,A,Wet\nflood,B,wet\ndust,A,dry\ndust,B,wet\nsofa,A,(none)\nsofa,B,\n';

test('scores a best-worst table, best first', () => {
  const { json, run } = inFolder({ 't.csv': TUPLES });
  const { terms, summary } = json('aggregate t.csv');
  expect(terms.map(({ term }) => term)).toEqual(['flood', 'rain', 'drizzle', 'mist', 'dew']);
  expect(terms[0]).toMatchObject({ score: expect.any(Number), counting: 1 });
  expect(summary).toMatchObject({ items: 5, answers: 3, annotators: 0 });
  expect(run('aggregate t.csv --data-card card.md').stdout).toContain('Split-half reliability (logit)');
});

test('decides categories, and counts a file that comes twice once', () => {
  const { json, run } = inFolder({ 'c.csv': CODES, 'copy.csv': CODES });
  const { terms, summary } = json('aggregate c.csv copy.csv');
  expect(terms.map(({ categories }) => categories)).toEqual([['Wet'], null, []]);
  expect(summary).toMatchObject({ answers: 5, alphaNominal: 0 });
  expect(run('aggregate c.csv --exclude B --format csv').stdout).toContain('dust,dry,dry,dry');
});

test.each([
  ['stray.csv', 'stray.csv, line 2: "e" is not one of the four items.'],
  ['t.csv c.csv', 'Aggregate each kind by itself.'],
  ['c.csv --kind best-worst', 'needs the columns Item1 to Item4'],
])('refuses %s', (files, message) => {
  const { run } = inFolder({ 't.csv': TUPLES, 'c.csv': CODES, 'stray.csv': `${HEADER}a,b,c,d,e,a\n` });
  expect(run(`aggregate ${files}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('reads back the raw answers that the app exports', () => {
  const terms = ['=cmd', 'salt, coarse', '12" blade', 'نفط'];
  const raw = (question, choices) =>
    writeRawChoices({ table: { question, terms, annotators: ['A'], choices, comments: [] } });
  const { json } = inFolder({
    't.csv': raw({ kind: 'best-worst' }, [{ annotator: 0, shown: [0, 1, 2, 3], chosen: [1, 0] }]),
    'c.csv': raw({ kind: 'categories', categories: ['a; b', '=c'] }, [
      { annotator: 0, shown: [0], chosen: [0, 1] },
      { annotator: 0, shown: [3], chosen: [] },
    ]),
  });
  expect(json('aggregate t.csv').terms.map(({ term }) => term)).toEqual(['salt, coarse', '12" blade', 'نفط', '=cmd']);
  expect(json('aggregate c.csv').terms).toMatchObject([
    { term: '=cmd', categories: ['a; b', '=c'] },
    { term: 'نفط', categories: [] },
  ]);
});
