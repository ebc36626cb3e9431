import { expect, test } from 'vitest';
import { parseDate } from '#shared/formats/tables/dates';
import { readFile } from './read-file';

test.each([
  ...['2024-03-25', '2024/3/25', '2024-03-25 23:59:00+09:00', '20240325', '25/03/2024', '3/25/24 9:00', '25.3.2024'],
  ...['25 March 2024', 'Mar 25th, 2024', '25-Mar-24', 'Mon Mar 25 14:00:00 +0000 2024'],
  ...['Mon, 25 Mar 2024 14:00:00 GMT', '1711368000', '1711368000000', '45376'],
])('%s is 25 March 2024', (written) => {
  expect(parseDate(written)).toBe('2024-03-25');
});

test.each(['2023-02-29', '2024-13-01', 'yesterday', '01/02/2024'])('%s names no day', (written) => {
  expect(parseDate(written)).toBeUndefined();
});

async function datesOf(written, options = {}) {
  const { documents, warnings } = await readFile('a.csv', `text,date\nx,${written.join('\nx,')}`, options);
  return { dates: documents.map(({ date }) => date), warnings };
}

test('another date in the column settles the order', async () => {
  expect((await datesOf(['01/02/2024', '25/12/2024'])).dates).toEqual(['2024-02-01', '2024-12-25']);
  expect((await datesOf(['01/02/2024', '12/25/2024'])).dates).toEqual(['2024-01-02', '2024-12-25']);
});

test('an ambiguous date is reported until the order is given', async () => {
  expect(await datesOf(['01/02/2024'])).toEqual({
    dates: [undefined],
    warnings: [
      'a.csv, line 2: the date 01/02/2024 was kept as a plain column, as it needs a choice of day first or month first.',
    ],
  });
  expect(await datesOf(['01/02/2024'], { dateOrder: 'day-first' })).toEqual({ dates: ['2024-02-01'], warnings: [] });
});

test.each([
  ['2024', '2024'],
  ['1987.0', '1987'],
  ['2024-3', '2024-03'],
  ['11/2023', '2023-11'],
  ['March 2024', '2024-03'],
  ['2024-13', undefined],
])('%s is the year or month %s', (written, date) => {
  expect(parseDate(written)).toBe(date);
});
