import { expect, it } from 'vitest';
import { writeCsv } from '#shared/files/write-csv';

it.each([
  ['نفط, "خام"', '"نفط, ""خام"""'],
  ['=cmd', "'=cmd"],
  ["'=cmd", "''=cmd"],
  ['@name', "'@name"],
  ['a;=cmd', '"a;=cmd"'],
  ['two\nlines', '"two\nlines"'],
  [-1.5, '-1.5'],
  [0, '0'],
  [false, 'false'],
  [undefined, ''],
])('writes %j as one cell that a spreadsheet will not run', (cell, written) => {
  expect(writeCsv(['term', 'n'], [[cell, 1]])).toBe(`\uFEFFterm,n\r\n${written},1\r\n`);
});
