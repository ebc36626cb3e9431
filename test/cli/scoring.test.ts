import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inFolder, jsonLines } from './lexloom';

const task = { corpus: 'mill.jsonl', contrast: [], gold: 'mill.gold.txt', lang: 'en', seedSets: [['rotor']] };

function score(...args) {
  const { folder } = inFolder({
    'lexicon/mill.task.json': JSON.stringify(task),
    'lexicon/mill.jsonl': jsonLines(['The rotor turns the shaft.', 'A blade is on the rotor.', 'The soup is hot.']),
    'lexicon/mill.gold.txt': 'rotor\nshafts\nblade\nnacelle\n',
  });
  return spawnSync(process.execPath, ['--import', 'tsx', 'build/score/score.ts', folder, ...args], {
    env: { ...process.env, LEXLOOM_CACHE: join(folder, 'cache') },
    encoding: 'utf8',
  });
}

test('npm run score counts the gold terms that are suggested, in any inflection and without the seeds', () => {
  // "shaft" and "blade", of 80.
  expect(score('lexicon', '--', '--method', 'frequency').stdout).toMatch(/^mill +first 80 0\.025\n$/);
});

test('npm run score refuses a task that the folder lacks', () => {
  expect(score('lexicon', 'wind')).toMatchObject({ status: 2, stderr: expect.stringContaining('named wind') });
});
