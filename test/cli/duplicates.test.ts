import { expect, test } from 'vitest';
import { inFolder, jsonLines } from './lexloom';

test('--drop-duplicates keeps the first of each wording across files, and says how many went', () => {
  const { run, json } = inFolder({
    'a.jsonl': jsonLines(['The flood came', 'RT @x: the flood  came http://t.co/1', 'A flood again']),
    'b.txt': 'The flood came',
  });
  const command = 'concordance a.jsonl b.txt --term flood --lang en';
  expect(json(command).hits).toHaveLength(4);
  expect(json(`${command} --drop-duplicates`).hits.map(({ id }) => id)).toEqual(['d1', 'd3']);
  expect(run(`${command} --drop-duplicates`).stderr).toContain('Dropped 2 of 4 documents');
});
