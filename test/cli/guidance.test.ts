import { expect, test } from 'vitest';
import { plantedTopics } from '../unit/planted-topics';
import { inFolder, jsonLines } from './lexloom';

const notes = jsonLines(['The turbine drives a generator.', 'The turbine is near the generator.', 'It is a turbine.']);

test('--explain gives reasons in words, and figures in JSON, under a published method too', () => {
  const { run, json } = inFolder({ 'notes.jsonl': notes });
  const command = 'expand notes.jsonl --lang en --seeds turbine --explain --search gen';
  expect(run(command).stdout).toMatch(/generator .*Close in meaning to “turbine”.* In 2 passages: 2 with “turbine”/);
  expect(json(`${command} --method dske --max-words 1`).terms[0].explanation.shared).toEqual([
    { seed: 'turbine', passages: 2 },
  ]);
});

test('seeds lists the characteristic terms first', () => {
  const { terms } = inFolder({ 'notes.jsonl': notes }).json('seeds notes.jsonl --lang en --top 2');
  expect(terms).toEqual([
    { term: 'turbine', count: 3 },
    { term: 'generator', count: 2 },
  ]);
});

test('with every seed absent, one line names the near matches', () => {
  expect(inFolder({ 'notes.jsonl': notes }).run('expand notes.jsonl --seeds turbin')).toEqual({
    status: 2,
    stdout: '',
    stderr: 'lexloom: No seed occurs in the corpus. "turbin" does not occur (nearest: turbine).\n',
  });
});

test('--rising lists what the added documents bring', () => {
  const posts = plantedTopics(300);
  const added = posts.slice(200).map((post, i) => (i < 20 ? `${post}, flood` : post));
  const { run, json } = inFolder({ 'old.jsonl': jsonLines(posts.slice(0, 200)), 'new.jsonl': jsonLines(added) });
  const command = 'expand old.jsonl --lang en --seeds zqa --rising';
  expect(json(`${command} --added new.jsonl`).terms).toMatchObject([{ term: 'flood', count: 20, trend: 'new' }]);
  expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining('needs --added') });
});
