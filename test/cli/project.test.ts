import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { changedProject, projectBytes } from '../unit/storage/changed-project';
import { inFolder } from './lexloom';

const withProject = (files = {}) => inFolder({ 'wind.lexloom': projectBytes, ...files });

test('export lists a project, and writes its lexicon and gold sets', () => {
  const { run, json } = withProject();
  expect(json('export wind.lexloom').contents.map(({ kind, size }) => `${kind} ${size}`)).toEqual([
    'lexicon 3',
    'gold 2',
    'gold 2',
    'corpus 180',
  ]);
  expect(run('export wind.lexloom --lexicon wind --format txt').stdout).toMatch(/turbine\n/);
  expect(run('export wind.lexloom --lexicon').stdout).not.toContain('rejected');
  expect(run('export wind.lexloom --lexicon --all-terms').stdout).toContain('rejected');
  expect(run('export wind.lexloom --gold')).toMatchObject({ status: 2, stderr: expect.stringContaining('say which') });
  expect(run('export wind.lexloom --lexicon Tides').stderr).toContain('has no lexicon "Tides"');
  for (const number of [1, 2]) {
    expect(json(`export wind.lexloom --gold ${number}`).terms).toMatchObject([
      { term: 'turbine', mean: 9.5, ratings: { A: 9, B: 10 } },
      { term: 'blade', mean: 7 },
    ]);
  }
});

test.each(['expand % --seeds turbine,rotor --top 5', 'concordance % --term soup', 'keyphrases % --top 2'])(
  'a project gives the same result as its exported corpus: %s',
  (command) => {
    const { json } = withProject({ 'corpus.jsonl': withProject().run('export wind.lexloom --corpus').stdout });
    expect(json(command.replace('%', 'wind.lexloom'))).toEqual(json(command.replace('%', 'corpus.jsonl')));
  },
);

test('a project is the lexicon of match, and the ratings of aggregate', () => {
  const { json } = withProject();
  // Each of ten parts is paired with the nine others, both ways round.
  expect(json('match wind.lexloom --lexicon wind.lexloom --report terms').terms).toContainEqual(
    expect.objectContaining({ term: 'turbine', hits: 18 }),
  );
  expect(json('aggregate wind.lexloom').summary).toMatchObject({ items: 4, annotators: 2, ratings: 8, goldCount: 2 });
});

test('a deleted study is not exported', () => {
  const records = (text) => text.replace('{"table":"studies","record":{', '$&"deletedAt":1,');
  const { run } = inFolder({ 'wind.lexloom': changedProject({ records }) });
  expect(run('export wind.lexloom --label-studio').stderr).toContain('holds no study');
});

test('the terms of a project of version 1 keep all their forms', () => {
  const { run } = inFolder({ 'wind.lexloom': changedProject({}) });
  const { terms } = JSON.parse(run('export wind.lexloom --lexicon wind --format json').stdout);
  expect(new Set(terms.map(({ forms, letterCase }) => `${forms} ${letterCase}`))).toEqual(new Set(['all any']));
});

test('a newer project is refused in one line', () => {
  const { run } = inFolder({ 'new.lexloom': changedProject({ manifest: (text) => text.replace('1', '3') }) });
  expect(run('concordance new.lexloom --term soup')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^lexloom: new.lexloom: a project of version 3.*\n$/),
  });
});

test('a model of version 1 ranks', () => {
  const model = readFileSync(new URL('../fixtures/model-1.json', import.meta.url));
  const { run } = inFolder({ 'model.json': model, 'a.txt': 'We test them in a water tunnel.' });
  expect(run('keyphrases a.txt --model model.json').stdout).toContain('water tunnel');
});

test('export writes for other tools, and aggregate reads what Label Studio made of a study', () => {
  const { run } = withProject();
  expect(run('export wind.lexloom --lexicon --format spacy').stdout).toContain('[{"LOWER":"turbine"}]');
  const annotations = [{ completed_by: 1, result: [{ value: { number: 8 } }] }];
  const tasks = JSON.parse(run('export wind.lexloom --label-studio').stdout).map((task) => ({ ...task, annotations }));
  const { terms } = inFolder({ 'rated.json': JSON.stringify(tasks) }).json('aggregate rated.json');
  expect(terms).toContainEqual(expect.objectContaining({ term: 'turbine', mean: 8 }));
});
