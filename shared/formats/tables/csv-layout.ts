import { parse } from 'csv-parse/sync';
import { isFilled } from './cells';
import { isUsualName, MOST_TITLE_ROWS } from './column-names';

export interface CsvLayout {
  delimiter: string;
  /** False where quotation marks are part of the text, as in most tab-separated exports. */
  quoted: boolean;
  /** True where a space follows every separator. */
  spaced: boolean;
  /** How many rows, empty ones aside, stand above the header. */
  titleRows: number;
  /** The number of cells in the header. */
  width: number;
}

export const LINE_ENDINGS = ['\r\n', '\n', '\r'];
/** How many characters of a file decide its layout. */
export const HEAD_LENGTH = 60_000;
const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 100;

/** Works out from the start of a file how its table is written. `preferred` wins where separators fit equally. */
export function findLayout(head: string, preferred: string): CsvLayout {
  const [best] = [...new Set([preferred, ...DELIMITERS])]
    .map((delimiter) => tryDelimiter(head, delimiter))
    .sort((a, b) => b.fit - a.fit);
  return best.layout;
}

function tryDelimiter(head: string, delimiter: string, spaced = false): { layout: CsvLayout; fit: number } {
  const quoted = delimiter !== '\t' || quotesAreWellFormed(head);
  const rows = parse(head, {
    delimiter,
    quote: quoted,
    ltrim: spaced,
    record_delimiter: LINE_ENDINGS,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
    skip_empty_lines: true,
    to: SAMPLE_ROWS,
  }).filter((cells) => filledCells(cells) > 0);

  const titleRows = findHeader(rows);
  const [header = [], ...body] = rows.slice(titleRows);
  const splits = header.length > 1;
  if (splits && !spaced && delimiter !== '\t' && header.slice(1).every((cell) => cell.startsWith(' '))) {
    return tryDelimiter(head, delimiter, true);
  }
  // Known names count most, then rows as wide as the header. Any separator fits a table as one column, so splitting
  // earns a bonus, and less of one if the first rows had to be passed over as a title.
  const regular = body.filter((cells) => cells.length === header.length).length / (body.length || 1);
  const bonus = splits ? (titleRows === 0 ? 0.6 : 0.3) : 0;
  const fit = header.filter(isUsualName).length + regular + bonus;
  return { layout: { delimiter, quoted, spaced, titleRows, width: header.length }, fit };
}

function quotesAreWellFormed(head: string): boolean {
  const cutShort = head.length >= HEAD_LENGTH;
  let wellFormed = true;
  parse(head, {
    delimiter: '\t',
    record_delimiter: LINE_ENDINGS,
    relax_column_count: true,
    skip_empty_lines: true,
    skip_records_with_error: true,
    on_skip: (error) => void (wellFormed &&= cutShort && error?.code === 'CSV_QUOTE_NOT_CLOSED'),
  });
  return wellFormed;
}

function filledCells(cells: string[]): number {
  return cells.filter(isFilled).length;
}

/** The header is the first row about as full as the table's usual row, or a fuller one below it with known names. */
export function findHeader(rows: string[][]): number {
  const counts = rows.map(filledCells).sort((a, b) => a - b);
  const usual = counts[counts.length >> 1];
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const named = top.map((cells) => cells.filter(isUsualName).length);
  const wide = top.findIndex((cells) => filledCells(cells) > usual / 2);
  const mostNamed = named.indexOf(Math.max(...named));
  const namesSettleIt = named[mostNamed] > 1 || (named[mostNamed] === 1 && isNamedHeader(top, mostNamed));
  return namesSettleIt ? mostNamed : Math.max(wide, 0);
}

/** One known name may be a mere value, such as "comment" in a column of kinds, if a row as full stands above it. */
function isNamedHeader(rows: string[][], index: number): boolean {
  const filled = filledCells(rows[index]);
  return rows.slice(0, index).every((above) => filledCells(above) < Math.max(filled, 2));
}
