import { formatCell, isNumeric, type Table } from '#shared/report/report';
import { alignColumns } from './output';
import { print, printable } from './terminal';

/** A terminal shows this much of a list of terms. The other formats have it all. */
const CELL_WIDTH = 48;

/** In one of `TABLE_FORMATS`, or else aligned for a terminal. */
export async function printTables(format: string, tables: Table[]): Promise<void> {
  const { TABLE_FORMATS } = await import('#shared/report/writers/formats');
  const write = TABLE_FORMATS.find(({ id }) => id === format)?.write ?? forTerminal;
  // Each CSV table opens with a byte-order mark, and only the first belongs.
  print(
    tables
      .map((table) => write(table))
      .join('\n')
      .replaceAll('\n\ufeff', '\n'),
  );
}

function forTerminal({ title, columns, rows, notes }: Table): string {
  const clipped = (text: string) => (text.length > CELL_WIDTH ? `${text.slice(0, CELL_WIDTH - 1)}…` : text);
  const lines = [
    columns.map(({ label }) => label),
    ...rows.map((row) => row.map((cell, i) => formatCell(cell, columns[i]))),
  ];
  const body = alignColumns(
    lines.map((cells) => cells.map((cell) => clipped(printable(cell)))),
    columns.map(isNumeric),
  );
  return `${printable(title)}\n\n${body}\n${notes.map((note) => `${printable(note)}\n`).join('')}`;
}
