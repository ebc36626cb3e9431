import { writeCsv, writeCsvRows } from '../../files/write-csv';
import type { Table } from '../report';
import { writeLatex } from './latex';
import { writeMarkdown } from './markdown';

/** The header comes first and numbers are unrounded. The title and the notes follow the rows. */
function writeTableCsv({ title, columns, rows, notes }: Table): string {
  const header = columns.map(({ label }) => label);
  const cells = rows.map((row) => row.map((cell) => cell ?? undefined));
  return writeCsv(header, cells) + writeCsvRows([[], ...[title, ...notes].map((line) => [line])]);
}

/** The files that a table can be saved as. */
export const TABLE_FORMATS = [
  { id: 'csv', label: 'CSV', extension: 'csv', write: writeTableCsv },
  { id: 'markdown', label: 'Markdown', extension: 'md', write: writeMarkdown },
  { id: 'latex', label: 'LaTeX', extension: 'tex', write: writeLatex },
] as const;
