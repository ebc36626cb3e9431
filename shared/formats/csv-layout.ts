import { parse } from 'csv-parse/sync';
import { isUsualName } from './column-names';

export interface CsvLayout {
  delimiter: string;
  /** False where quotation marks are part of the text, as in most tab-separated exports. */
  quoted: boolean;
  /** How many rows, empty ones aside, stand above the header. */
  titleRows: number;
}

export const LINE_ENDINGS = ['\r\n', '\n', '\r'];
const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 100;
const MOST_TITLE_ROWS = 20;

/** Works out from the start of a file how its table is written. `preferred` wins where separators fit equally. */
export function findLayout(head: string, preferred: string): CsvLayout {
  const [best] = [...new Set([preferred, ...DELIMITERS])]
    .map((delimiter) => tryDelimiter(head, delimiter))
    .sort((a, b) => b.fit - a.fit);
  return best.layout;
}

function tryDelimiter(head: string, delimiter: string): { layout: CsvLayout; fit: number } {
  const quoted = delimiter !== '\t' || quotesAreWellFormed(head);
  const rows = parse(head, {
    delimiter,
    quote: quoted,
    record_delimiter: LINE_ENDINGS,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
    to: SAMPLE_ROWS,
  }).filter((cells) => filledCells(cells) > 0);

  const titleRows = findHeader(rows);
  const [header = [], ...body] = rows.slice(titleRows);
  const regular = body.filter((cells) => cells.length === header.length).length / (body.length || 1);
  const splits = header.length > 1 && titleRows === 0 ? 0.6 : header.length > 1 ? 0.3 : 0;
  return { layout: { delimiter, quoted, titleRows }, fit: header.filter(isUsualName).length + regular + splits };
}

function quotesAreWellFormed(head: string): boolean {
  let wellFormed = true;
  parse(head, {
    delimiter: '\t',
    record_delimiter: LINE_ENDINGS,
    relax_column_count: true,
    skip_records_with_error: true,
    // The sample may well end inside a quoted cell.
    on_skip: (error) => void (wellFormed &&= error?.code === 'CSV_QUOTE_NOT_CLOSED'),
  });
  return wellFormed;
}

export function filledCells(cells: string[]): number {
  return cells.filter((cell) => cell.trim() !== '').length;
}

/** The header is the first row about as full as the table's usual row, or a fuller one below it with known names. */
function findHeader(rows: string[][]): number {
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
