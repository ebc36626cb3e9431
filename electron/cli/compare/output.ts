import { join } from 'node:path';
import { exportedTables, formatCell, isNumeric, type Report, type Table } from '#shared/evaluation/report';
import { writeRunFile, type RunFile } from '#shared/evaluation/run-file';
import { TABLE_FORMATS } from '#shared/evaluation/writers/formats';
import { alignColumns } from '../output';
import { print, printable, warn } from '../terminal';
import { makeFolder, writeText } from '../write-text';
import type { Flags } from './flags';

/** A terminal shows this much of a list of terms. The other formats have it all. */
const CELL_WIDTH = 48;

export function printReports(format: Flags['format'], reports: Report[]): void {
  for (const note of new Set(reports.flatMap(({ notes }) => notes))) warn(note);
  if (format === 'json') {
    print(`${JSON.stringify({ reports })}\n`);
    return;
  }
  const write = TABLE_FORMATS.find(({ id }) => id === format)?.write;
  const text = reports
    .flatMap((report) => (write ? exportedTables(report).map((table) => write(table)) : report.tables.map(forTerminal)))
    .join('\n');
  // Each CSV table opens with a byte-order mark, and only the first belongs.
  print(text.replaceAll('\n\ufeff', '\n'));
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

export async function writeFolder(folder: string, reports: Report[], run: RunFile): Promise<void> {
  const { writeSvg } = await import('./svg');
  await makeFolder(folder);
  await writeText(join(folder, 'run.json'), writeRunFile(run));
  for (const report of reports) {
    const { analysis, plots } = report;
    const path = (id: string, extension: string) =>
      join(folder, `${id === analysis ? id : `${analysis}-${id}`}.${extension}`);
    for (const table of exportedTables(report)) {
      for (const { extension, write } of TABLE_FORMATS) await writeText(path(table.id, extension), write(table));
    }
    for (const plot of plots) await writeText(path(plot.id, 'svg'), writeSvg(plot));
  }
}
