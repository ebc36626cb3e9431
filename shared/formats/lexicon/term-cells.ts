import { extensionOf, type InputFile } from '../../files/input-file';
import { readCells } from '../tables/read-csv';
import type { CellRow } from '../tables/table-rows';
import { headerIn } from './csv';

/** The rows of a table of terms. Of a workbook, those of the one sheet with a column of terms, or of its only sheet. */
export async function termCells(file: InputFile): Promise<CellRow[]> {
  if (extensionOf(file.name) !== 'xlsx') return readCells(file, {});
  const { closedUp, readSheets, soleSheet } = await import('../tables/xlsx/read-xlsx');
  const sheets = (await readSheets(file)).map(({ name, rows }) => ({ name, rows: closedUp(rows) }));
  const headed = sheets.filter(({ rows }) => headerIn(rows) >= 0);
  const sheet = soleSheet(file, headed, 'terms') ?? soleSheet(file, sheets, 'data, but no column headed "term"');
  return sheet?.rows ?? [];
}
