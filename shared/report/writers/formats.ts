import { concatenate } from '../../arrays/concatenate';
import { writeCsv, type CsvCell } from '../../files/write-csv';
import type { Table } from '../report';
import { writeLatex } from './latex';
import { writeMarkdown } from './markdown';

/** The header comes first and numbers are unrounded. The title and the notes follow the rows. */
const sheetOf = ({ title, columns, rows, notes }: Table): CsvCell[][] => [
  columns.map(({ label }) => label),
  ...rows.map((row) => row.map((cell) => cell ?? undefined)),
  [],
  ...[title, ...notes].map((line) => [line]),
];

function writeTableCsv(table: Table): string {
  const [header, ...rows] = sheetOf(table);
  return writeCsv(header.map(String), rows);
}

export async function writeTableXlsx(table: Table): Promise<Uint8Array<ArrayBuffer>> {
  const { writeXlsx } = await import('../../files/write-xlsx');
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for await (const part of writeXlsx([sheetOf(table)])) parts.push(part);
  return concatenate(Uint8Array, parts);
}

/** The files that a table can be saved as. */
export const TABLE_FORMATS = [
  { id: 'csv', label: 'CSV', extension: 'csv', write: writeTableCsv },
  { id: 'markdown', label: 'Markdown', extension: 'md', write: writeMarkdown },
  { id: 'latex', label: 'LaTeX', extension: 'tex', write: writeLatex },
] as const;
