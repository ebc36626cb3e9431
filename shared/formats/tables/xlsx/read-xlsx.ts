import { greatest } from 'd3-array';
import type { InputFile } from '../../../files/input-file';
import { UserError } from '../../../user-error';
import { isTextName, MOST_TITLE_ROWS } from '../column-names';
import { findHeader } from '../csv-layout';
import { officeBytes } from '../office-bytes';
import type { ReadOptions } from '../read-options';
import type { Reader, TableRow, Warn } from '../reader';
import { rowNamer, spread, type CellRow, type SparseRow } from '../table-rows';
import { sheetsOf, type SparseSheet } from './sheets';

const HEAD_ROWS = 100;

export const read: Reader = async function* (file, options, warn) {
  yield namedRows(file, options, await readSheet(file, options, warn), warn);
};

/** The places of the columns that hold anything, from left to right. */
function filledPlaces(rows: SparseRow[]): number[] {
  const filled = new Set<number>();
  for (const { places } of rows) for (const place of places) filled.add(place);
  return [...filled].sort((a, b) => a - b);
}

/** The rows as a CSV file would have them, were the empty columns taken out. */
export function closedUp(rows: SparseRow[]): CellRow[] {
  const columns = new Map(filledPlaces(rows).map((place, column) => [place, column]));
  return rows.map(({ line, cells, places }, i) => ({
    line,
    // A row that may be the header reaches over the columns that have no name.
    cells: spread(
      cells,
      places.map((place) => columns.get(place) ?? 0),
      i < MOST_TITLE_ROWS ? columns.size : undefined,
    ),
  }));
}

const namedRows = (file: InputFile, options: ReadOptions, rows: SparseRow[], warn?: Warn): TableRow[] =>
  rowNamer(
    file,
    options,
    findHeader(rows.slice(0, HEAD_ROWS).map(({ cells }) => cells)),
    filledPlaces(rows),
    warn,
  )(rows);

const listSheets = (sheets: readonly { name: string }[]): string =>
  sheets.map(({ name }) => JSON.stringify(name)).join(', ');

/** The rows of the sheet that the options name, or else of the largest of those with a column of text, if any. */
export async function readSheet(file: InputFile, { sheet: wanted }: ReadOptions, warn?: Warn): Promise<SparseRow[]> {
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
  (await readSheets(file)).map(({ name, rows }) => {
    const notes: string[] = [];
    return { name, rows: namedRows(file, options, rows, (note) => notes.push(note)), notes };
  });

/** The sheets that hold anything. */
export async function readSheets(file: InputFile): Promise<SparseSheet[]> {
  const zip = await officeBytes(file);
  try {
    return sheetsOf(zip);
  } catch (cause) {
    throw new UserError(`${file.path}: damaged, encrypted, or not an Excel workbook.`, { cause });
  }
}
