import { expect, it } from 'vitest';
import { inFolder, jsonLines } from './lexloom';

const files = {
  'posts.jsonl': jsonLines(['🌊 The wind turbines are in the sea.', 'They wind up the clock.', 'The soup is hot.']),
  'terms.csv':
    'term,status,category,exceptions\nwind,,Weather,wind up\nturb*,,Parts,\nhail,,Weather,\nsoup,rejected,,\n',
};
const MATCH = 'match posts.jsonl --lexicon terms.csv --lang en';

it('reports coverage and the terms that never match', () => {
  const { run, json } = inFolder(files);
  expect(run(MATCH).stdout).toMatch(/^Matched 1 of 3 documents and 2 of 17 words.*Parts +1 +1\nWeather +1 +1\n$/s);
  expect(json(`${MATCH} --report unmatched`).terms).toEqual([
    { term: 'hail', hits: 0, documents: 0, silence: 'absent' },
  ]);
  expect(json(`${MATCH} --check WIND`)).toMatchObject({ total: 1, matches: [{ id: 'd1', start: 6 }] });
});

it('writes the tagged documents', () => {
  const { run } = inFolder(files);
  expect(JSON.parse(run(`${MATCH} --format jsonl`).stdout).matches).toMatchObject([
    { start: 6, end: 10, term: 'wind', categories: ['Weather'] },
    { start: 11, end: 19, term: 'turb*', match: 'turbines' },
  ]);
  expect(run(`${MATCH} --format csv --all`).stdout.split('\r\n').slice(1, 3)).toEqual([
    'd1,,,8,2,0,0,1,1,wind | turb*',
    'd2,,,5,0,0,0,0,0,',
  ]);
});

it('names a lexicon that is missing', () => {
  expect(inFolder(files).run('match posts.jsonl --lexicon gone.json')).toEqual({
    status: 2,
    stdout: '',
    stderr: 'lexloom: gone.json: no such file or folder.\n',
  });
});

it('writes the formats of other tools, and applies a LIWC dictionary', () => {
  const { run } = inFolder({ ...files, 'terms.dic': '%\n1\tParts\n%\nturb*\t1\n' });
  expect(run(`${MATCH} --format conll`).stdout).toContain('The\tO\nwind\tB-Weather\nturbines\tB-Parts\n');
  const { stdout } = run('match posts.jsonl --lexicon terms.dic --lang en --format doccano');
  expect(JSON.parse(stdout).label).toEqual([[12, 20, 'Parts']]);
  expect(run(`${MATCH} --format brat --report terms`)).toMatchObject({ status: 2, stdout: '' });
});

it('writes spaCy patterns with the inflections that the corpus has', () => {
  const { run } = inFolder({ ...files, 'terms.txt': 'turbine\nsoup' });
  const lines = run('match posts.jsonl --lexicon terms.txt --lang en --format spacy').stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line)).map(({ id, pattern }) => [id, pattern[0].LOWER])).toEqual([
    ['turbine', 'turbine'],
    ['turbine', 'turbines'],
    ['soup', 'soup'],
  ]);
});

it('gives a plain list all its forms when asked', () => {
  const { json } = inFolder({ ...files, 'terms.txt': 'clocks' });
  const hits = (flags) => json(`match posts.jsonl --lexicon terms.txt --lang en${flags}`).matched.hits;
  expect([hits(''), hits(' --forms all')]).toEqual([0, 1]);
});
