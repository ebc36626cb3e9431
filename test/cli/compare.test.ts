import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inFolder, jsonLines } from './lexloom';

const POSTS = [
  'The turbine has a new rotor.',
  'A rotor turns on the tower.',
  'The kitchen is near the tower.',
  'Our kitchen faces the rotor and the garden.',
];
const FILES = { 'posts.jsonl': jsonLines(POSTS), 'gold.txt': 'rotor\ntower\n' };
const COMPARE = 'compare posts.jsonl --seeds turbine --methods frequency --k 2,4';
const savedRun = readFileSync(join(import.meta.dirname, '../fixtures/run-1.json'), 'utf8');

test('writes tables, plots and a run file that gives the same numbers', () => {
  const { folder, run } = inFolder(FILES);
  expect(run(`${COMPARE} --gold gold.txt --out out`).stdout).toMatch(/frequency +4 +0\.500 +1\.000 +0\.667/);
  expect(readdirSync(join(folder, 'out'))).toEqual(
    expect.arrayContaining(['methods-summary.csv', 'methods-summary.md', 'methods-summary.tex', 'methods-curves.svg']),
  );
  expect(readFileSync(join(folder, 'out/methods-precision.svg'), 'utf8')).toMatch(/^<svg.*>frequency</s);
  expect(run('compare posts.jsonl --run out/run.json')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/the same/),
  });
});

test('repeats a run of release 0.1.0 on the same documents in other files, with Wilson’s interval', () => {
  const { run } = inFolder({
    'run.json': savedRun,
    'a.csv': `text\n${POSTS[0]}\n`,
    'b.jsonl': jsonLines(POSTS.slice(1)),
  });
  // Two of four are right. The run has the hash of a bootstrapped interval.
  expect(run('compare a.csv b.jsonl --run run.json')).toEqual({
    status: 1,
    stdout: expect.stringMatching(/frequency +4 +0\.500 +1\.000 +0\.667 +0\.150 +0\.850/),
    stderr: expect.stringMatching(/methods differ/),
  });
});

test('says which input differs from a saved run, or that its numbers do', () => {
  const { folder, run } = inFolder({ ...FILES, 'run.json': savedRun, 'fewer.jsonl': jsonLines(POSTS.slice(1)) });
  expect(run('compare fewer.jsonl --contrast posts.jsonl --run run.json')).toEqual({
    status: 2,
    stdout: '',
    stderr: "lexloom: run.json: The corpus has 3 documents, and the run's had 4. The run had no contrast 1.\n",
  });
  run(`${COMPARE} --gold gold.txt --out out`);
  const fresh = readFileSync(join(folder, 'out/run.json'), 'utf8');
  writeFileSync(join(folder, 'run.json'), fresh.replace('"tower"', '"garden"'));
  expect(run('compare posts.jsonl --run run.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/methods differ/),
  });
});

test('reads which terms were rated from an exported gold set', () => {
  const { json } = inFolder({ ...FILES, 'gold.csv': 'Term;Mean;Gold\nrotor;9;TRUE\nkitchen;1;FALSE\ntower;;FALSE\n' });
  expect(json(`${COMPARE} --gold gold.csv`).reports[0].unrated).toEqual(['tower', 'garden']);
});

test('takes the JSON of aggregate as a gold set', () => {
  const ratings = 'term,annotator,rating\nrotor,A,9\nrotor,B,8\nkitchen,A,1\nkitchen,B,0\n';
  const { folder, run, json } = inFolder({ ...FILES, 'ratings.csv': ratings });
  writeFileSync(join(folder, 'gold.json'), run('aggregate ratings.csv --format json').stdout);
  expect(json(`${COMPARE} --gold gold.json`).reports[0].unrated).toEqual(['tower', 'garden']);
});

test('prints no table for a gold set of another corpus', () => {
  const { run } = inFolder({ ...FILES, 'other.txt': 'bribe\nfraud\n' });
  expect(run(`${COMPARE} --gold other.txt --analysis all`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^lexloom: No term of the gold set occurs[^\n]*\n$/),
  });
});

test.each(['jsonl', 'json', 'csv'])(
  'scores its own keyphrases, read back from %s, as it scores the method',
  (format) => {
    const labelled = POSTS.map((text, i) => JSON.stringify({ id: `d${i}`, text, keyphrases: ['rotor', 'kitchen'] }));
    const { folder, run, json } = inFolder({ 'posts.jsonl': labelled.join('\n') });
    writeFileSync(
      join(folder, `other.${format}`),
      run(`keyphrases posts.jsonl --method tfidf --format ${format}`).stdout,
    );
    const { tables } = json(`compare posts.jsonl --methods tfidf --predictions other.${format} --k 5`).reports[0];
    const scores = Object.fromEntries(tables[1].rows.map(([name, ...cells]) => [name, cells]));
    expect(scores.other).toEqual(scores.tfidf);
    expect(scores.other[0]).toBeGreaterThan(0);
  },
);
