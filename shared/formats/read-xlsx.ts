import { greatest } from 'd3-array';
import readWorkbook from 'read-excel-file/universal';
import { UserError } from '../user-error';
import { isFilled } from './cells';
import { isTextName, MOST_TITLE_ROWS } from './column-names';
import { findHeader } from './csv-layout';
import { officeBytes } from './office-bytes';
import type { ReadOptions } from './read-options';
import type { InputFile, Reader, Row, Warn } from './reader';
import { rowNamer, type CellRow } from './table-rows';

const HEAD_ROWS = 100;
/** Excel keeps this many digits of a number. */
const DIGITS = 15;

interface Sheet {
  name: string;
  /** Those that are not empty, with each cell as a CSV file would have it. */
  rows: CellRow[];
}

export const read: Reader = async function* (file, options, warn) {
  yield namedRows(file, options, await readSheet(file, options, warn));
};

const namedRows = (file: InputFile, options: ReadOptions, rows: CellRow[]): Row[] =>
  rowNamer(file, options, findHeader(rows.slice(0, HEAD_ROWS).map(({ cells }) => cells)))(rows);

const listSheets = (sheets: readonly { name: string }[]): string =>
  sheets.map(({ name }) => JSON.stringify(name)).join(', ');

/** The rows of the sheet that the options name, or else of the largest of those with a column of text, if any. */
async function readSheet(file: InputFile, { sheet: wanted }: ReadOptions, warn?: Warn): Promise<CellRow[]> {
  const sheets = await readSheets(file);
  const withText = sheets.filter(({ rows }) =>
    rows.slice(0, MOST_TITLE_ROWS).some(({ cells }) => cells.some(isTextName)),
  );
  const chosen = wanted
    ? sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase())
    : greatest(withText.length > 0 ? withText : sheets, ({ rows }) => rows.length);
  if (wanted && !chosen)
    throw new UserError(`${file.path}: no sheet "${wanted}". Those with data are ${listSheets(sheets)}.`);
  if (chosen && !wanted && sheets.length > 1) {
    const others = listSheets(sheets.filter((each) => each !== chosen));
    warn?.(`${file.path}: only the sheet ${listSheets([chosen])} is read, and not ${others}.`);
  }
  return chosen?.rows ?? [];
}

/** The one sheet among those that hold `what`. Of several, any might be a part of the whole, a draft or a summary. */
export function soleSheet<Each extends { name: string }>(
  file: InputFile,
  sheets: Each[],
  what: string,
  remedy = 'Save the one that you want as a file of its own.',
): Each | undefined {
  if (sheets.length > 1) throw new UserError(`${file.path}: the sheets ${listSheets(sheets)} hold ${what}. ${remedy}`);
  return sheets.at(0);
}

/** The sheets that hold anything, as tables with a header. */
export const readNamedSheets = async (file: InputFile, options: ReadOptions) =>
  (await readSheets(file)).map(({ name, rows }) => ({ name, rows: namedRows(file, options, rows) }));

/** The sheets that hold anything. */
export async function readSheets(file: InputFile): Promise<Sheet[]> {
  const { buffer } = await officeBytes(file);
  const workbook = await readWorkbook(buffer, { trim: false, parseNumber }).catch((cause: unknown) => {
    throw new UserError(`${file.path}: damaged, encrypted, or not an Excel workbook.`, { cause });
  });
  return workbook.flatMap(({ sheet: name, data }) => {
    const rows = data
      .map((row, i) => ({ line: i + 1, cells: row.map(textOf) }))
      .filter(({ cells }) => cells.some(isFilled));
    return rows.length > 0 ? [{ name, rows }] : [];
  });
}

/** A longer number has lost digits, and is written so that it shows: 1.79E+18. */
function parseNumber(stored: string): string {
  const number = Number(Number(stored).toPrecision(DIGITS));
  return Math.abs(number) >= 10 ** DIGITS ? number.toExponential().toUpperCase() : String(number);
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().replace('T00:00:00.000Z', '');
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}
