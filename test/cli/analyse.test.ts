import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inFolder } from './lexloom';

const FILES = {
  'posts.csv':
    'text,date,mood\nThe rude driver left,2024-01-05,cross\nA happy trip,2024-02-01,Joy\nNot happy at all,2024-02-09,cross\n',
  'moods.csv': 'term,category\nrude,anger\nhappy,joy\n',
};
const COMMAND = 'analyse posts.csv --lang en --lexicon moods.csv';

test('analyse gives rates over time and a plot with its title', () => {
  const { run, folder } = inFolder(FILES);
  expect(run(`${COMMAND} --over month --plot plot.svg --format csv`).stdout).toMatch(
    /^2024-02,joy,50,[\d.]+,[\d.]+,1,1,1,2,7\r$/m,
  );
  expect(readFileSync(join(folder, 'plot.svg'), 'utf8')).toContain(
    '>Documents with a hit of each category, by month</text>',
  );
});

test('analyse validates against paired labels and writes a card', () => {
  const { run, json, folder } = inFolder(FILES);
  expect(json(`${COMMAND} --validate mood --pair cross=anger --card card.md`).macroF1).toBeCloseTo((2 / 3 + 1) / 2);
  expect(readFileSync(join(folder, 'card.md'), 'utf8')).toContain('Macro F1 is 0.833.');
  expect(run(`${COMMAND} --card card.md`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs --validate'),
  });
});
