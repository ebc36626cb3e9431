import { extensionOf, type InputFile } from '../../files/input-file';
import { readCells } from '../tables/read-csv';
import type { ReadOptions } from '../tables/read-options';
import type { Warn } from '../tables/reader';
import type { CellRow } from '../tables/table-rows';
import { headerIn } from './table/header';

/** The rows of a table of terms. Of a workbook, those of the one sheet with a column of terms, or of its only sheet. */
export async function termCells(file: InputFile, options: ReadOptions = {}, warn?: Warn): Promise<CellRow[]> {
  if (extensionOf(file.name) !== 'xlsx') return readCells(file, options);
  const { closedUp, readSheet, readSheets, soleSheet } = await import('../tables/xlsx/read-xlsx');
  if (options.sheet) return closedUp(await readSheet(file, options));
  const sheets = (await readSheets(file)).map(({ name, rows }) => ({ name, rows: closedUp(rows) }));
  const headed = sheets.filter(({ rows }) => headerIn(rows) >= 0);
  const remedy = 'Name one of them (--lexicon-sheet).';
  const sheet =
    soleSheet(file, headed, 'terms', remedy) ?? soleSheet(file, sheets, 'data, but no column headed "term"', remedy);
  if (sheet && sheets.length > 1) warn?.(`Only the sheet "${sheet.name}" is read.`);
  return sheet?.rows ?? [];
}
