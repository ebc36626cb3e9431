import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
/** Excel counts days from 30 December 1899. */
const DAYS_BEFORE_1970 = 25_569;

function cell(value, column, row) {
  const place = `r="${'ABCDEFGH'[column]}${row + 1}"`;
  if (value instanceof Date) return `<c ${place} s="1"><v>${value / 864e5 + DAYS_BEFORE_1970}</v></c>`;
  if (typeof value === 'number') return `<c ${place}><v>${value}</v></c>`;
  return value === null
    ? ''
    : `<c ${place} t="inlineStr"><is><t>${value.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></is></c>`;
}

/** An Excel file with rows of texts, numbers, dates and nulls for each sheet's name. */
export function workbook(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const rowsOf = (rows) =>
    rows.map(
      (cells, row) => `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join('')}</row>`,
    );
  const parts = {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, i) => `<Relationship Id="s${i}" Type="${RELATIONS}/worksheet" Target="worksheets/${i}.xml"/>`)}<Relationship Id="t" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, i) => [
        `xl/worksheets/${i}.xml`,
        `<worksheet ${MAIN}><sheetData>${rowsOf(rows).join('')}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
