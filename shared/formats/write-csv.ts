import { stringify } from 'csv-stringify/browser/esm/sync';

export type Cell = string | number | boolean | undefined;

/**
 * CSV that a spreadsheet opens as it was meant: a byte-order mark names the encoding, and text that would run as a
 * formula gets an apostrophe in front. An `undefined` cell is left blank.
 */
export function writeCsv(header: string[], rows: Cell[][]): string {
  return stringify([header, ...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quote_record_delimiter: true,
    // Where the list separator is a semicolon or a tab, one inside an unquoted cell would start a new cell.
    quoted_match: /[;\t]/,
    cast: { boolean: String },
  });
}
