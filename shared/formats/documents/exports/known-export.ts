import type { ReadOptions } from '../../tables/read-options';
import type { TableRow } from '../../tables/reader';

/** A table as some service exports it, whose columns therefore need no guessing. */
export interface KnownExport {
  label: string;
  /** Puts the fields that `columns` names in front of a row's own. */
  tidy: (row: TableRow) => TableRow;
  columns: ReadOptions;
}

/** Fields in front of others, which cannot overwrite them. */
export const inFront = (own: TableRow['fields'], others: TableRow['fields']) => ({ ...own, ...others, ...own });

/** X and Reddit escape these three, and nothing else. */
export const unescaped = (text: string): string =>
  text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
