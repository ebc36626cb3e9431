import { strFromU8, unzipSync } from 'fflate';
import { DOMParser } from 'linkedom';
import { expect, test } from 'vitest';
import { writeXlsx } from '#shared/files/write-xlsx';

test('a workbook keeps text as text, and goes on in another sheet when one is full', async () => {
  const parts = [];
  const pages = [
    [
      ['name', 'n'],
      ['=1+1', 2.5],
    ],
    [
      ['<a> & _x0041_\u0001', undefined],
      ['سلام', 3],
    ],
  ];
  for await (const part of writeXlsx(pages, 3)) parts.push(part);
  const files = unzipSync(Buffer.concat(parts));
  const cellsOf = (sheet) =>
    [
      ...new DOMParser()
        .parseFromString(strFromU8(files[`xl/worksheets/sheet${sheet}.xml`]), 'text/xml')
        .querySelectorAll('c'),
    ].map((cell) => (cell.querySelector('v') ? Number(cell.textContent) : cell.textContent));
  expect(cellsOf(1)).toEqual(['name', 'n', '=1+1', 2.5, '<a> & _x005F_x0041_\ufffd', '']);
  expect(cellsOf(2)).toEqual(['name', 'n', 'سلام', 3]);
  expect(strFromU8(files['xl/workbook.xml']).match(/<sheet /g)).toHaveLength(2);
});
