import { formatCell, isNumeric, type Table } from '#shared/report/report';
import { alignColumns } from './output';
import { printable } from './terminal';

/** A terminal shows this much of a list of terms. The other formats have it all. */
const CELL_WIDTH = 48;

export function forTerminal({ title, columns, rows, notes }: Table): string {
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
