import { describe, expect, test } from 'vitest';
import { readFile } from './read-file';

describe('a table as people save it gives the same documents', () => {
  test.each([
    ['clean', 'id,text\na,"Wind, rain"\nb,Calm\n'],
    ['a byte-order mark, semicolons and an Arabic header', '\uFEFFid;نص\r\na;Wind, rain\r\nb;Calm\r\n'],
    ['tabs', 'id\ttext\na\tWind, rain\nb\tCalm'],
    ['bars and old Mac line endings', 'id|text\ra|Wind, rain\rb|Calm\r'],
    ['headers in another case', ' ID ,Text\na,"Wind, rain"\nb,Calm\n'],
    ['a space after each separator', 'id, text\na, "Wind, rain"\nb, Calm\n'],
    ['empty rows', '\n,\nid,text\n\na,"Wind, rain"\n,\nb,Calm\n\n'],
    ['a title', 'Weather notes, spring\n\nid;text\na;Wind, rain\nb;Calm\n'],
    ['a padded title', 'Weather notes,\nid,text\na,"Wind, rain"\nb,Calm\n'],
    ["Excel's separator line", 'sep=;\nid;text\na;Wind, rain\nb;Calm\n'],
    ['a repeated header', 'id,text\na,"Wind, rain"\nid,text\nb,Calm\n'],
    ['trailing separators', 'id,text\na,"Wind, rain",,\nb,Calm,\n'],
  ])('%s', async (_, content) => {
    const { documents, warnings } = await readFile('notes.csv', content);
    expect(documents).toEqual([
      { id: 'a', text: 'Wind, rain' },
      { id: 'b', text: 'Calm' },
    ]);
    // Rows that are passed over are reported, and nothing else is.
    expect(warnings.filter((warning) => !warning.includes('the header'))).toEqual([]);
  });
});

test('one column keeps its unquoted commas', async () => {
  expect((await readFile('a.csv', 'text\nWind, rain\nCalm\n')).texts).toEqual(['Wind, rain', 'Calm']);
});

test('a value that reads like a header is not taken for one', async () => {
  const { texts } = await readFile('a.csv', 'kind,words\ncomment,the wind is up\npost,the sea is calm\n');
  expect(texts).toEqual(['the wind is up', 'the sea is calm']);
});

test('stray quotation marks stay in the text', async () => {
  const csv = await readFile('a.csv', 'id,text\n1,a 5" bolt\n2,"Stop" she said\n');
  expect(csv.texts).toEqual(['a 5" bolt', '"Stop" she said']);
  const tsv = await readFile('a.tsv', 'id\ttext\n1\t"Never closed\n2\t"Stop" she said\n');
  expect(tsv.texts).toEqual(['"Never closed', '"Stop" she said']);
});

test.each([
  ['id,text\n1,"two\nlines"\n2,"open\n3,last\n', 'a.csv, line 4: a quotation mark opens a cell and is never closed.'],
  ['id,text\n1,"open\n2,a "big" one\n3,last\n', 'a.csv, line 2: a quotation mark opens a cell and is never closed.'],
  ['id,text\n1,calm\n\n2,wind, rain\n', 'a.csv, line 4: 3 cells in a table of 2.'],
  ['Notes\r\n\r\nid,text\r\n\r\n\r\n2,wind, rain\r\n', 'a.csv, line 6: 3 cells in a table of 2.'],
  ['text\r\n\r\ncalm\r\n\r\n"open\r\n', 'a.csv, line 5: a quotation mark opens a cell and is never closed.'],
  ['id,text\n', 'a.csv: holds no documents with text.'],
])('a broken table is refused: %j', async (content, message) => {
  await expect(readFile('a.csv', content)).rejects.toThrow(message);
});

test('an unclosed quotation mark in a TSV file does not swallow the rows after it', async () => {
  const { texts } = await readFile('a.tsv', 'id\ttext\n1\t"Never closed\n2\tCalm\n');
  expect(texts).toEqual(['"Never closed', 'Calm']);
});

test('a long table is read to its end', async () => {
  const rows = Array.from({ length: 20_000 }, (_, i) => `${i},"row\n${i}"\n`);
  const { texts } = await readFile('a.csv', `id,text\n${rows.join('')}`);
  expect(texts).toHaveLength(20_000);
  expect(texts.at(-1)).toBe('row\n19999');
});

describe('the text column', () => {
  const survey = 'Question,Answer,Score\nHow was the wind?,It was far too strong,3\n';

  test('is the only one that holds sentences', async () => {
    expect((await readFile('a.csv', 'who,remark\nA,the wind is up\n')).texts).toEqual(['the wind is up']);
  });

  test('is asked for when there are two, with the columns listed', async () => {
    await expect(readFile('a.csv', survey)).rejects.toThrow(
      'a.csv: choose the column that holds the text (--text-column). The columns are "Question", "Answer", "Score".',
    );
  });

  test('can be named in any case', async () => {
    expect((await readFile('a.csv', survey, { textColumn: 'answer' })).texts).toEqual(['It was far too strong']);
    await expect(readFile('a.csv', survey, { textColumn: 'reply' })).rejects.toThrow('no column "reply"');
  });

  test('is not guessed in a table without a header, which would lose the first row', async () => {
    const content = '1,calm today\n2,the wind is up\n';
    await expect(readFile('a.csv', content)).rejects.toThrow('choose the column');
    const { texts } = await readFile('a.csv', content, { header: false, textColumn: 'Column 2' });
    expect(texts).toEqual(['calm today', 'the wind is up']);
  });
});

test('rows without text and ids that a spreadsheet rounded are reported', async () => {
  const { ids, warnings } = await readFile('a.csv', 'id,text\n1.79E+18,wind\n1.79E+18,rain\n7,\n');
  expect(ids).toEqual(['#1', '#2']);
  expect(warnings).toEqual([
    'a.csv, line 2: the id 1.79E+18 was damaged by a spreadsheet, so the document was numbered instead (and 1 more like it).',
    'a.csv, line 4: no text, so it was skipped.',
  ]);
});

test('a row without an id never gets that of another row', async () => {
  expect((await readFile('a.csv', 'id,text\n2,Wind\n,Rain\n')).ids).toEqual(['2', '#2']);
});
