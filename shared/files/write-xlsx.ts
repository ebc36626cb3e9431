import { strToU8, Zip, ZipDeflate } from 'fflate';
import { concatenate } from '../arrays/concatenate';
import type { CsvCell } from './write-csv';
import { escapeXml } from './xml-text';

/** Excel's limits. */
const SHEET_ROWS = 1_048_576;
const CELL_LENGTH = 32_767;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPES = 'application/vnd.openxmlformats-';
const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SHEET_START = `${XML}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews><sheetFormatPr defaultColWidth="16" defaultRowHeight="15"/><sheetData>`;
const SHEET_END = '</sheetData></worksheet>';

function cellXml(cell: CsvCell): string {
  if (cell === undefined || cell === '') return '<c/>';
  if (typeof cell === 'number') return Number.isFinite(cell) ? `<c><v>${cell}</v></c>` : '<c/>';
  // A spreadsheet reads _x0041_ as "A".
  const text = escapeXml(String(cell).slice(0, CELL_LENGTH)).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return `<c t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

const relations = (targets: [type: string, path: string][]) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(([type, path], i) => `<Relationship Id="rId${i + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`)
    .join('')}</Relationships>`;

/** The parts that make a workbook of so many sheets. */
function frameOf(count: number): Record<string, string> {
  const sheets = Array.from({ length: count }, (_, i) => i + 1);
  const override = (path: string, type: string) =>
    `<Override PartName="/xl/${path}.xml" ContentType="${TYPES}officedocument.spreadsheetml.${type}+xml"/>`;
  const overrides = sheets.map((n) => override(`worksheets/sheet${n}`, 'worksheet')).join('');
  const names = sheets.map((n) => `<sheet name="Sheet${n}" sheetId="${n}" r:id="rId${n}"/>`).join('');
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="${TYPES}package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${override('workbook', 'sheet.main')}${overrides}</Types>`,
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${names}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(sheets.map((n) => ['worksheet', `worksheets/sheet${n}.xml`])),
  };
}

/**
 * The bytes of a workbook, from rows that come in pages. The first row is the header. Text is never a formula, and
 * rows that one sheet cannot hold go on in the next, under the same header.
 */
export async function* writeXlsx(
  pages: AsyncIterable<CsvCell[][]> | Iterable<CsvCell[][]>,
  sheetRows = SHEET_ROWS,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const ready: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  function begin(name: string) {
    const part = new ZipDeflate(name, { level: 1 });
    zip.add(part);
    return part;
  }

  let sheets = 1;
  let sheet = begin('xl/worksheets/sheet1.xml');
  let text = SHEET_START;
  let rows = 0;
  let header: string | undefined;
  for await (const page of pages) {
    for (const cells of page) {
      const row = `<row>${cells.map(cellXml).join('')}</row>`;
      header ??= row;
      if (rows === sheetRows) {
        sheet.push(strToU8(text + SHEET_END), true);
        sheet = begin(`xl/worksheets/sheet${++sheets}.xml`);
        text = SHEET_START + header;
        rows = 1;
      }
      text += row;
      rows++;
    }
    sheet.push(strToU8(text));
    text = '';
    yield concatenate(Uint8Array, ready.splice(0));
  }
  sheet.push(strToU8(text + SHEET_END), true);
  for (const [name, xml] of Object.entries(frameOf(sheets))) begin(name).push(strToU8(XML + xml), true);
  zip.end();
  yield concatenate(Uint8Array, ready);
}
