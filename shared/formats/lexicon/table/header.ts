import { isFilled, numberIn } from '../../tables/cells';
import { MOST_TITLE_ROWS, nameKey } from '../../tables/column-names';
import type { CellRow } from '../../tables/table-rows';
import { COLUMNS } from './roles';

const TERM_NAMES = new Set(['term', ...COLUMNS.term]);

export const isTermName = (cell: string): boolean => TERM_NAMES.has(nameKey(cell));
export const isNumber = (cell: string): boolean => !Number.isNaN(numberIn(cell.trim()));
export const isList = (rows: readonly CellRow[]): boolean => rows.every(({ cells }) => !cells.slice(1).some(isFilled));

/** Which row names a column of terms; -1 if none does. Further down a list, or before its weight, "word" is a term. */
export const headerIn = (rows: readonly CellRow[]): number =>
  rows
    .slice(0, isList(rows) ? 1 : MOST_TITLE_ROWS)
    .findIndex(({ cells }) => cells.some(isTermName) && !cells.slice(0, 3).some(isNumber));
