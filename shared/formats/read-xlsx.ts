import { greatest } from 'd3-array';
import readWorkbook from 'read-excel-file/universal';
import { UserError } from '../user-error';
import { findHeader, isFilled } from './csv-layout';
import { officeBytes } from './office-bytes';
import type { ReadOptions } from './read-options';
import type { InputFile, Reader, Warn } from './reader';
import { rowNamer, type CellRow } from './table-rows';

const HEAD_ROWS = 100;
/** Excel keeps this many digits of a number. */
const DIGITS = 15;

export const read: Reader = async function* (file, options, warn) {
  const rows = await readSheet(file, options, warn);
  yield rowNamer(file, options, findHeader(rows.slice(0, HEAD_ROWS).map(({ cells }) => cells)))(rows);
};

/** The rows of a workbook's sheet that are not empty, with each cell as a CSV file would have it. */
export async function readSheet(file: InputFile, { sheet: wanted }: ReadOptions, warn?: Warn): Promise<CellRow[]> {
  const { buffer } = await officeBytes(file);
  const workbook = await readWorkbook(buffer, { trim: false, parseNumber }).catch((cause: unknown) => {
    throw new UserError(`${file.path}: damaged, encrypted, or not an Excel workbook.`, { cause });
  });
  const sheets = workbook.filter(({ data }) => data.length > 0);
  const names = (some: typeof sheets) => some.map(({ sheet }) => JSON.stringify(sheet)).join(', ');
  const chosen = wanted
    ? sheets.find(({ sheet }) => sheet.toLowerCase() === wanted.toLowerCase())
    : greatest(sheets, ({ data }) => data.length);
  if (wanted && !chosen)
    throw new UserError(`${file.path}: no sheet "${wanted}". Those with data are ${names(sheets)}.`);
  if (!chosen) return [];
  if (!wanted && sheets.length > 1) {
    warn?.(
      `${file.path}: only its largest sheet, ${names([chosen])}, is read, and not ${names(sheets.filter((each) => each !== chosen))}.`,
    );
  }
  return chosen.data
    .map((row, i) => ({ line: i + 1, cells: row.map(textOf) }))
    .filter(({ cells }) => cells.some(isFilled));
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
