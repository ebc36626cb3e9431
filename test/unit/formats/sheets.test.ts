import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { termCells } from '#shared/formats/lexicon/term-cells';
import { read as readCsv } from '#shared/formats/tables/read-csv';
import { read, readSheets } from '#shared/formats/tables/xlsx/read-xlsx';
import { readFile } from './read-file';
import { workbook } from './workbook';

const fileOf = (content, name = 'a.xlsx') => ({
  name,
  path: name,
  async *bytes() {
    yield Buffer.from(content);
  },
});
const text = (address, value) => `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
const row = (line, cells) =>
  `<row r="${line}">${Object.entries(cells)
    .map(([column, value]) => text(column + line, value))
    .join('')}</row>`;

/** A workbook whose first sheet has this XML for its rows. Each of `edits` rewrites or adds a part. */
function book(rows, edits = {}, sheets = { Posts: [] }) {
  const parts = unzipSync(workbook(sheets));
  const all = { 'xl/worksheets/0.xml': () => `<worksheet><sheetData>${rows}</sheetData></worksheet>`, ...edits };
  for (const [name, edit] of Object.entries(all))
    parts[name] = strToU8(edit(Buffer.from(parts[name] ?? '').toString()));
  return zipSync(parts);
}
const cellsOf = async (bytes) => (await readSheets(fileOf(bytes)))[0].rows.map(({ cells }) => cells);
async function countFields(batches) {
  let count = 0;
  for await (const rows of batches) for (const { fields } of rows) count += Object.keys(fields).length;
  return count;
}
const many = (write) => Array.from({ length: 2000 }, (_, i) => write(i + 2)).join('');

test('a stray cell in the last row and column is one more row, without text', async () => {
  const bytes = book(row(1, { A: 'text' }) + row(2, { A: 'Hail' }) + row(1_048_576, { XFD: '.' }));
  const { texts, warnings } = await readFile('a.xlsx', bytes);
  expect(texts).toEqual(['Hail']);
  expect(warnings).toEqual(['a.xlsx, line 1048576: no text, so it was skipped.']);
});

test('rows cost what they hold, however far apart their cells and however wide their header', async () => {
  const body = many((line) => row(line, { A: 'Hail', XFD: 'x' }));
  expect(await countFields(read(fileOf(book(row(1, { A: 'text' }) + body)), {}))).toBe(2 * 2000);

  const names = Array.from({ length: 16_384 }, (_, i) => `c${i}`);
  const header = `<row>${names.map((name) => `<c t="str"><v>${name}</v></c>`).join('')}</row>`;
  expect(await countFields(read(fileOf(book(header + body)), {}))).toBe(16_384 + 2 * 1999);
  const csv = `text,id,${names.slice(0, 4998)}\n${many(() => 'Hail,x\n')}`;
  expect(await countFields(readCsv(fileOf(csv, 'a.csv'), {}))).toBe(5000 + 2 * 1999);
});

test('a column without a name keeps its number, and a table of terms loses its empty columns', async () => {
  const bytes = book(row(1, { B: 'hail', AB: 'Ice fell' }) + row(3, { AB: 'Snow fell' }));
  const { texts } = await readFile('a.xlsx', bytes, { header: false, textColumn: 'Column 28' });
  expect(texts).toEqual(['Ice fell', 'Snow fell']);
  expect(await termCells(fileOf(bytes))).toEqual([
    { line: 1, cells: ['hail', 'Ice fell'] },
    { line: 3, cells: ['', 'Snow fell'] },
  ]);
});

test('a chart sheet is passed over, but a lost worksheet is damage', async () => {
  const withLinks = (from, to) =>
    book(
      '',
      { 'xl/_rels/workbook.xml.rels': (xml) => xml.replace(from, to) },
      { Chart: [], Posts: [['text'], ['Hail']] },
    );
  const chart = withLinks('worksheet" Target="worksheets/0', 'chartsheet" Target="chartsheets/0');
  expect(await readFile('a.xlsx', chart)).toMatchObject({ texts: ['Hail'], warnings: [] });
  expect((await readFile('a.xlsx', withLinks('worksheets/1', '/xl/worksheets/1'))).texts).toEqual(['Hail']);
  await expect(readFile('a.xlsx', withLinks('worksheets/0', 'gone'))).rejects.toThrow('a.xlsx: damaged');
});

test('a sheet that is cut short, or refers to a text that is not there, is refused', async () => {
  const cut = book('', { 'xl/worksheets/0.xml': () => `<worksheet><sheetData>${row(1, { A: 'text' })}` });
  await expect(cellsOf(cut)).rejects.toThrow('a.xlsx: damaged');
  await expect(cellsOf(book('<row><c t="s"><v>0</v></c></row>'))).rejects.toThrow('a.xlsx: damaged');
});

test('cells read as Excel shows them', async () => {
  const strings = `<x:sst><x:si/><x:si><x:r><x:t>ice </x:t></x:r><x:r><x:t>&amp; &#x1F30A;_x000D_</x:t></x:r>
    <x:rPh><x:t>guide</x:t></x:rPh></x:si></x:sst>`;
  const cells = `<c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="b"><v>0</v></c><c t="e"><v>#REF!</v></c><c s="1"/>
    <c><f>0.1+0.2</f><v>0.30000000000000004</v></c><c t="str"><f>A1</f><v><![CDATA[a<b]]></v></c>`;
  expect(await cellsOf(book(`<row>${cells}</row>`, { 'xl/sharedStrings.xml': () => strings }))).toEqual([
    ['ice & 🌊\r', 'false', '0.3', 'a<b'],
  ]);
});

test('a number is a date by its format, counted from the year that the workbook names', async () => {
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d\\ mmm\\ yyyy"/>
    <numFmt numFmtId="165" formatCode="0 &quot;days&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="164"><alignment/></xf><xf numFmtId="165"/></cellXfs></styleSheet>`;
  const edits = {
    'xl/styles.xml': () => styles,
    'xl/workbook.xml': (xml) => xml.replace('<sheets>', '<workbookPr date1904="1"/><sheets>'),
  };
  const cells = [0, 1, 2].map((style) => `<c s="${style}"><v>31</v></c>`).join('');
  expect(await cellsOf(book(`<row>${cells}</row>`, edits))).toEqual([['31', '1904-02-01', '31']]);
});
