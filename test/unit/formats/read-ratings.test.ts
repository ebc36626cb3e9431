import { expect, it } from 'vitest';
import { readRatingTable } from '#shared/formats/ratings/read-ratings';
import { RatingCollector } from '#shared/ratings/analysis/rating-collector';
import { ratingsOf } from '#shared/ratings/analysis/rating-table';
import { memoryFile } from './memory-file';
import { workbook } from './workbook';

async function read(files, options = {}) {
  const collector = new RatingCollector();
  for (const [name, content] of Object.entries(files))
    await readRatingTable(memoryFile(name, content), options, collector);
  const table = collector.table();
  return Array.from(
    ratingsOf(table),
    (one) => `${table.terms[one.term]} ${table.annotators[one.annotator]} ${one.value}`,
  );
}

it('keeps terms that are named like the columns of a gold set', async () => {
  expect(await read({ 'form.csv': 'Timestamp,Rater,gold,time,high\n1,A,9,2,4\n' })).toEqual([
    'gold A 9',
    'time A 2',
    'high A 4',
  ]);
});

it('names an annotator after a file that has only terms and ratings', async () => {
  const files = { 'A.csv': 'term,rating\nflood,7\n', 'B.csv': 'Keyword;Score;Comment\nflood;7;wet\n' };
  expect(await read(files)).toEqual(['flood A 7', 'flood B 7']);
});

it('refuses a rating below 0, even in a column of nothing else', async () => {
  await expect(read({ 'r.csv': 'term,A,B\nflood,7,-1\n' })).rejects.toThrow('line 2: "-1" is not a rating');
});

it('finds the sheet that holds the ratings, and asks which of several', async () => {
  const sheet = (name, rating) => [
    ['term', name],
    ['flood', rating],
  ];
  const notes = [['Read me'], ['Rate each term.'], ['Then send the file back.']];
  expect(await read({ 'r.xlsx': workbook({ Notes: notes, First: sheet('A', 7) }) })).toEqual(['flood A 7']);
  const files = { 'r.xlsx': workbook({ First: sheet('A', 7), Second: sheet('B', 2) }) };
  await expect(read(files)).rejects.toThrow('r.xlsx: the sheets "First", "Second" hold ratings');
  expect(await read(files, { sheet: 'second' })).toEqual(['flood B 2']);
});

it('reads a table that a spreadsheet saved as text', async () => {
  expect(await read({ 'a.txt': 'Term\tA\tB\r\nwind\t1\t2\r\n' })).toEqual(['wind A 1', 'wind B 2']);
});

it('takes no column of figures for an annotator, but a Max before them for one', async () => {
  expect(await read({ 'a.csv': 'term,A,Max,Total,Avg,SD\nwind,1,3,4,2,1.4\n' })).toEqual(['wind A 1', 'wind Max 3']);
});

it('refuses a row that sums up the others, and keeps a term that only sounds like one', async () => {
  const table = (last) => ({ 'a.csv': `term,A,B\nwind,1,2\nrain,8,9\n${last}\n` });
  await expect(read(table('Average,4.5,5.5\nSD,4.9,4.9'))).rejects.toThrow('"Average", on line 4, seems to sum up');
  expect(await read(table('average,4,2'))).toContain('average B 2');
  expect(await read(table('average,4.5,5.5\nhail,1,1'))).toContain('average B 5.5');
});

it('refuses two columns of one name', async () => {
  await expect(read({ 'a.csv': 'term,A,A\nwind,1,3\n' })).rejects.toThrow('A (column 3) has the name of an earlier');
});

it('finds the annotator of a form under "Your name"', async () => {
  expect(await read({ 'a.csv': 'Timestamp,Your name,wind\n1,A,9\n' })).toEqual(['wind A 9']);
});
