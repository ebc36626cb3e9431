import { expect, it } from 'vitest';
import { inFolder } from './lexloom';

const paper = `${JSON.stringify({ text: 'The ocean river is in the valley.', keyphrases: ['ocean river'] })}\n`;

it.each([
  ['--method bilstm --ablation', '--ablation needs --method dbn'],
  ['--method dbn --ablation --out model.json', 'leave out --out'],
  ['--method dbn --ablation', 'Ten folds need ten documents'],
  ['--method dbn', 'Say where to write the model'],
])('train %s says what is wrong', (flags, message) => {
  const { status, stderr } = inFolder({ 'papers.jsonl': paper }).run(`train papers.jsonl --lang en ${flags}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
