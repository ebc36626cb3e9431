import { stringify } from 'csv-stringify/browser/esm/sync';

export type CsvCell = string | number | boolean | undefined;

/** Text that has an apostrophe before a formula already gets another, so that reading can always take one off. */
const ESCAPED = /^'+[=+\-@\t\r＝＋－＠]/;

/**
 * CSV that a spreadsheet opens as it was meant: a byte-order mark names the encoding, and text that would run as a
 * formula gets an apostrophe in front. An `undefined` cell is left blank.
 */
export function writeCsv(header: string[], rows: CsvCell[][]): string {
  return `\ufeff${writeCsvRows([header, ...rows])}`;
}

/** More rows for a file that `writeCsv` began. */
export function writeCsvRows(rows: CsvCell[][]): string {
  return stringify(rows, {
    escape_formulas: true,
    record_delimiter: 'windows',
    quote_record_delimiter: true,
    // Where the list separator is a semicolon or a tab, one inside an unquoted cell would start a new cell.
    quoted_match: /[;\t]/,
    cast: { boolean: String, string: (text) => (ESCAPED.test(text) ? `'${text}` : text) },
  });
}

/** Takes off the apostrophe that `writeCsv` puts before a formula. */
export const unescapeFormula = (cell: string): string => (ESCAPED.test(cell) ? cell.slice(1) : cell);
