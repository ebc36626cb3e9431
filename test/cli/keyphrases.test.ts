import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inFolder } from './lexloom';

const PAPER = {
  id: 'p1',
  title: 'Tidal turbines',
  text: 'We test them in a water tunnel.',
  keyphrases: ['water tunnel'],
};
const lines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('prints a line for each document, with phrases from its title too', () => {
  const { stdout } = inFolder({ 'papers.jsonl': JSON.stringify(PAPER) }).run(
    'keyphrases papers.jsonl --top 2 --format jsonl',
  );
  const [{ id, keyphrases }, ...others] = lines(stdout);
  expect([id, others]).toEqual(['p1', []]);
  expect(keyphrases.map(({ phrase }) => phrase).sort()).toEqual(['Tidal turbines', 'water tunnel']);
  expect(keyphrases[0].score).toBeGreaterThan(keyphrases[1].score);
});

test('an empty file and one of stop words are explained, and the batch goes on', () => {
  const files = { 'in/a.txt': '', 'in/b.txt': 'the of and', 'in/c.txt': 'The water tunnel.' };
  const { status, stdout, stderr } = inFolder(files).run('keyphrases in --format jsonl');
  expect(status).toBe(0);
  expect(lines(stdout)).toMatchObject([
    { id: 'b', keyphrases: [] },
    { id: 'c', keyphrases: [{ phrase: 'water tunnel' }] },
  ]);
  expect(stderr).toMatch(/a\.txt: holds no documents[^]*b: no keyphrases/);
});

test('a trained model is used, and refused when it does not fit', () => {
  const { run, folder } = inFolder({ 'papers.jsonl': JSON.stringify(PAPER), 'plain.txt': 'A water tunnel.' });
  expect(run('train papers.jsonl --out m.json').stdout).toContain('Trained default on 1 document');
  expect(run('keyphrases papers.jsonl --model m.json').stdout).toContain('water tunnel');

  const model = JSON.parse(readFileSync(join(folder, 'm.json'), 'utf8'));
  writeFileSync(join(folder, 'newer.json'), JSON.stringify({ ...model, version: 3 }));
  writeFileSync(
    join(folder, 'damaged.json'),
    JSON.stringify({ ...model, parameters: { ...model.parameters, trees: 1 } }),
  );
  for (const [command, message] of [
    ['keyphrases papers.jsonl --model newer.json', 'newer.json: a model of version 3'],
    ['keyphrases papers.jsonl --model damaged.json', 'The model is damaged at trees'],
    ['keyphrases papers.jsonl --model plain.txt', 'plain.txt: not a Lexloom model'],
    ['keyphrases papers.jsonl --model m.json --method tfidf', 'The model is for default, not tfidf'],
    ['keyphrases papers.jsonl --model m.json --lang ar', 'The model is for English'],
    ['train papers.jsonl --out m.json --method tfidf', 'tfidf needs no training'],
    ['train plain.txt --out m.json', 'No document has keyphrases'],
  ]) {
    expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  }
});

test('segment keeps the lines and all that is not a clitic boundary', () => {
  const { stdout } = inFolder({ 'ar.txt': 'وكتابها 2024، OK\n\nبالقلم\n' }).run('segment ar.txt --lang ar');
  expect(stdout).toBe('و+كتاب+ها 2024، OK\n\nب+القلم\n');
});

test('a run of letters too long to be a word is no keyphrase', () => {
  const { stdout } = inFolder({ 'a.txt': `The rotor blade. ${'ab'.repeat(100)}` }).run('keyphrases a.txt');
  expect(stdout).toContain('rotor blade');
  expect(stdout).not.toContain('abab');
});
