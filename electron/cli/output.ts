import { Option } from 'commander';
import type { CsvCell } from '#shared/files/write-csv';
import { writeJsonLines } from '#shared/files/write-json-lines';
import { print, printable } from './terminal';

export const FORMATS = ['table', 'json', 'jsonl', 'csv'] as const;
export type OutputFormat = (typeof FORMATS)[number];

export const formatOption = () =>
  new Option('--format <format>', 'how to print the result').choices(FORMATS).default('table');

interface Output<Row> {
  /** The field that holds the rows in JSON. */
  name: string;
  rows: Row[];
  /** What a table or CSV shows of each row. JSON has all of it. */
  columns: Record<string, (row: Row) => CsvCell>;
  /** More fields for JSON. */
  extra?: object;
}

export async function printRows<Row extends object>(
  format: OutputFormat,
  { name, rows, columns, extra }: Output<Row>,
): Promise<void> {
  if (format === 'json') print(`${JSON.stringify({ [name]: rows, ...extra })}\n`);
  else if (format === 'jsonl') print(writeJsonLines(rows));
  else {
    const write = format === 'csv' ? (await import('#shared/files/write-csv')).writeCsv : writeTable;
    print(
      write(
        Object.keys(columns),
        rows.map((row) => Object.values(columns).map((cell) => cell(row))),
      ),
    );
  }
}

/** Aligned columns: numbers to the right, text to the left. */
function writeTable(header: string[], rows: CsvCell[][]): string {
  const show = (cell: CsvCell) =>
    typeof cell === 'number' && !Number.isInteger(cell) ? cell.toPrecision(4) : printable(String(cell ?? ''));
  return alignColumns(
    [header, ...rows].map((cells) => cells.map(show)),
    header.map((_, column) => typeof rows.at(0)?.[column] === 'number'),
  );
}

export function alignColumns(lines: string[][], toRight: boolean[]): string {
  const widths = toRight.map((_, column) => lines.reduce((widest, cells) => Math.max(widest, cells[column].length), 0));
  const pad = (cell: string, column: number) =>
    toRight[column] ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return lines.map((cells) => `${cells.map(pad).join('  ').trimEnd()}\n`).join('');
}
