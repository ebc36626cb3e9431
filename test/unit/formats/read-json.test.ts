import { expect, test } from 'vitest';
import { readFile } from './read-file';

test.each([
  ['a.jsonl', '\uFEFF{"id":"a","text":"Wind"}\r\n\r\n{"id":"b","text":"Rain"}'],
  ['a.ndjson', '{"ID":"a","Text":"Wind","score":NaN}\n{"ID":"b","Text":"Rain"}\n'],
  ['a.json', '[\n {"id":"a","text":"Wind"},\n {"id":"b","text":"Rain"}\n]'],
  ['a.json', '{"id":"a","text":"Wind"}\n{"id":"b","text":"Rain"}\n'],
  ['a.jsonl', '[{"id":"a","text":"Wind"},{"id":"b","text":"Rain"}]'],
  ['a.json', '{"data":[{"id":"a","text":"Wind"},{"id":"b","text":"Rain"}],"meta":{"count":2}}'],
  ['a.jsonl', '{"user":{"id":1},"post":{"id":"a","text":"Wind"}}\n{"user":{"id":1},"post":{"id":"b","text":"Rain"}}'],
])('%s holding %j', async (name, content) => {
  expect((await readFile(name, content)).documents).toMatchObject([
    { id: 'a', text: 'Wind' },
    { id: 'b', text: 'Rain' },
  ]);
});

test('titles and dates are kept, and text is kept to the character', async () => {
  const line = '{"id":7,"title":"Gale","created_at":"2024-03-05T23:00:00-05:00","text":" rain\\r\\nflood NaN "}';
  expect((await readFile('a.jsonl', line)).documents).toEqual([
    { id: '7', title: 'Gale', date: '2024-03-05', text: ' rain\r\nflood NaN ' },
  ]);
});

test('a nested field is chosen by its dotted path', async () => {
  const line = '{"text":"outer","a.b":{"c":"inner"}}';
  expect((await readFile('a.jsonl', line, { textColumn: 'a.b.c' })).texts).toEqual(['inner']);
});

test('a page of an API may hold any number of posts', async () => {
  const page = JSON.stringify({ data: Array(200_000).fill({ text: 'a' }) });
  expect((await readFile('a.jsonl', page)).documents.length).toBe(200_000);
});

test('19-digit ids stay exact, and digits in the text are left alone', async () => {
  const lines = [1, 2].map((n) => `{"id": 179000000000000000${n}, "text": "\\"a\\": 1790000000000000009"}`);
  const { ids, texts } = await readFile('a.jsonl', lines.join('\n'));
  expect(ids).toEqual(['1790000000000000001', '1790000000000000002']);
  expect(texts[0]).toBe('"a": 1790000000000000009');
});

test('a bare number that a spreadsheet rounded is reported', async () => {
  const { warnings } = await readFile('a.jsonl', '{"id":1.79E+18,"text":"Wind"}');
  expect(warnings).toEqual([expect.stringContaining('damaged by a spreadsheet')]);
});

test.each([
  ['a.jsonl', '{"text":"a"}\n\n{"text":"b\n', /^a\.jsonl, line 3: not valid JSON \(unterminated string\)\.$/],
  ['a.jsonl', '{"text":"a"}\n42\n', 'a.jsonl, line 2: expected an object'],
  ['a.jsonl', '{"text":"a"}\n{"text":[{"b":1}]}', 'a.jsonl, line 2: "text" holds a list or an object, not text.'],
  ['a.json', '[\n{"text":"a"},\n{"text":b}]', 'a.json, line 3: not valid JSON'],
  ['a.json', '[{"text":"a"},\n{"text":"b"}', 'a.json, line 2: the JSON is never closed.'],
  ['a.json', '[]', 'a.json: holds no documents with text.'],
])('%s holding %j is refused', async (name, content, message) => {
  await expect(readFile(name, content)).rejects.toThrow(message);
});

test.each([
  ['by column', { id: { 0: 'a1', 1: 'a2' }, text: { 0: 'The wind rose', 1: 'Rain' } }],
  ['as lists', { id: ['a1', 'a2'], text: ['The wind rose', 'Rain'] }],
  ['by id', { a1: { text: 'The wind rose' }, a2: { text: 'Rain' } }],
])('a table in one object, %s, gives every row', async (_, frame) => {
  expect((await readFile('a.json', JSON.stringify(frame))).documents).toEqual([
    { id: 'a1', text: 'The wind rose' },
    { id: 'a2', text: 'Rain' },
  ]);
});

test("a document's tokens are not rows, and of two nested texts neither is taken unasked", async () => {
  expect((await readFile('a.json', '{"document": ["Wind", "rose"]}')).texts).toEqual(['Wind rose']);
  await expect(readFile('a.json', '{"north": {"text": "Wind"}, "south": {"text": "Rain"}}')).rejects.toThrow(
    'choose the column that holds the text',
  );
});
