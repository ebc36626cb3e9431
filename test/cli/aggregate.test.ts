import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inFolder } from './lexloom';

const LONG = 'term,annotator,rating\nflood,A,9\nflood,B,7.5\nsofa,A,0\nsofa,B,n/a\n=cmd,A,4\n=cmd,B,6\n';
const verdicts = ({ terms }) => terms.map(({ term, mean, gold }) => [term, mean, gold]);
const VERDICTS = [
  ['flood', 8.25, true],
  ['=cmd', 5, false],
  ['sofa', 0, false],
];

test('reports terms, agreement and annotators', () => {
  const { json, run } = inFolder({ 'r.csv': LONG });
  const report = json('aggregate r.csv');
  expect(verdicts(report)).toEqual(VERDICTS);
  expect(report.summary).toMatchObject({ items: 3, annotators: 2, ratings: 5, goldCount: 1, icc2_1: null });
  expect(report.annotators).toMatchObject([
    { name: 'A', flag: null },
    { name: 'B', flag: null },
  ]);
  expect(run('aggregate r.csv').stdout).toContain('ICC(2,1): undefined. It needs every annotator');
  expect(run('aggregate r.csv --format csv').stdout).toContain("'=cmd,5,");
});

test.each([
  [
    'wide, with semicolons, a decimal comma and a title',
    '\ufeffRound 1\n\nKeyword;A;B;Comment\nflood;9;7,5;wet\nsofa;0;;\n=cmd;4;6;\n',
  ],
  ['a row for each annotator', 'Timestamp,Rater,flood,sofa,=cmd\n1,A,9,0,4\n2,B,7.5,,6\n'],
  [
    'in other letter cases and column order',
    'Score,RATER,Term\n9,A,flood\n7.5,b,Flood \n0,a,sofa\n4,A,=cmd\n6,B,=cmd\n',
  ],
  [
    'as the gold set exports it',
    "term,mean,gold,rating: A,rating: B\nflood,8.25,true,9,7.5\nsofa,0,false,0,\n'=cmd,5,false,4,6\n",
  ],
])('reads a table %s', (_, content) => {
  expect(verdicts(inFolder({ 'r.csv': content }).json('aggregate r.csv'))).toEqual(VERDICTS);
});

test('a copy of a file changes nothing, and is reported', () => {
  const { json, run } = inFolder({ 'r.csv': LONG, 'copy.csv': LONG });
  expect(json('aggregate r.csv copy.csv')).toEqual(json('aggregate r.csv'));
  expect(run('aggregate r.csv copy.csv').stderr).toContain('count once: 5');
});

test.each([
  [`${LONG}rain,A,11\n`, 'r.csv, line 8: "11" is not a rating from 0 to 10.'],
  [`${LONG}rain,A,high\n`, 'r.csv, line 8: "high" is not a rating'],
  [`${LONG}flood,A,2\n`, 'r.csv, line 8: A rates "flood" 2, but 9 earlier.'],
  [`${LONG}rain,,2\n`, 'r.csv, line 8: a rating without an annotator.'],
  ['colour,size\nred,2\n', 'Give --term-column or --annotator-column.'],
  ['term,annotator,rating\n', 'r.csv: holds no ratings.'],
])('refuses %j', (content, message) => {
  expect(inFolder({ 'r.csv': content }).run('aggregate r.csv')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('lists the terms in doubt', () => {
  // The sofa has one rating and the formula lies on the threshold.
  const { terms } = inFolder({ 'r.csv': LONG }).json('aggregate r.csv --next-round');
  expect(terms.map(({ term }) => term)).toEqual(['=cmd', 'sofa']);
});

test('writes a data card, with pseudonyms there and in the output', () => {
  const { folder, run } = inFolder({ 'from-beta.csv': LONG.replaceAll(',B,', ',Beta,') });
  const { stdout } = run('aggregate from-beta.csv --exclude Beta --pseudonymise --data-card card.md --format json');
  const card = readFileSync(join(folder, 'card.md'), 'utf8');
  expect(card).toContain('**Gold terms:** 1 of 3\n- **Ratings counted:** 3\n');
  expect(card).toContain("--exclude 'Annotator 2'");
  expect(JSON.parse(stdout).annotators[1]).toMatchObject({ name: 'Annotator 2', treatment: 'excluded' });
  expect(stdout + card).not.toMatch(/beta/i);
});

test.each([
  ['r.csv', 'r.csv: holds ratings.'],
  ['absent/card.md', 'absent/card.md: no such file or folder.'],
])('refuses to write the data card to %s', (path, message) => {
  const { folder, run } = inFolder({ 'r.csv': LONG });
  expect(run(`aggregate r.csv --data-card ${path}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readFileSync(join(folder, 'r.csv'), 'utf8')).toBe(LONG);
});

test('an empty file or a note among the ratings is skipped, and a threshold may have a decimal comma', () => {
  const { run } = inFolder({
    'in/A.csv': 'term,rating\nwind,7\nrain,8\n',
    'in/B.csv': '',
    'in/read me.txt': 'Thanks.',
  });
  const { status, stdout, stderr } = run('aggregate in --threshold 7,5 --format json');
  expect([status, JSON.parse(stdout).summary.goldCount]).toEqual([0, 1]);
  expect(stderr).toMatch(/Skipped .*B.csv: holds no ratings[^]*Skipped .*read me.txt: not a table/);
});

test('says which columns it used and left out, and takes a flag for each role and for the scale', () => {
  const { run } = inFolder({ 'r.csv': 'wat,wie,cijfer,duur\nkiln,1,5,3\nkiln,2,4,2\n' });
  const { stderr, stdout } = run(
    'aggregate r.csv --term-column wat --annotator-column wie --rating-column cijfer --scale 1..5',
  );
  expect(stderr).toContain('r.csv: term "wat"; annotator "wie"; rating "cijfer"; left out "duur".');
  expect(stdout).toMatch(/kiln +8\.75/);
});

test('annotators who disagree more than chance leave ICC(2,k) undefined, with the reason', () => {
  const { run } = inFolder({ 'r.csv': 'term,A,B\nkiln,2,8\nclay,9,3\nslip,5,5\nurn,3,7\njar,8,2\n' });
  expect(run('aggregate r.csv').stdout).toMatch(/ICC\(2,k\): undefined\. \w/);
});
