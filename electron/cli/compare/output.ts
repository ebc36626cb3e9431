import { join } from 'node:path';
import { exportedTables, type Report } from '#shared/report/report';
import { writeRunFile, type RunFile } from '#shared/evaluation/run-file';
import { TABLE_FORMATS } from '#shared/report/writers/formats';
import { forTerminal } from '../report-table';
import { print, warn } from '../terminal';
import { makeFolder, writeText } from '../write-text';
import type { Flags } from './flags';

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

export async function writeFolder(folder: string, reports: Report[], run: RunFile): Promise<void> {
  const { writeSvg } = await import('../svg');
  const { plotOptions } = await import('#shared/report/plot-options');
  await makeFolder(folder);
  await writeText(join(folder, 'run.json'), writeRunFile(run));
  for (const report of reports) {
    const { analysis, plots } = report;
    const path = (id: string, extension: string) =>
      join(folder, `${id === analysis ? id : `${analysis}-${id}`}.${extension}`);
    for (const table of exportedTables(report)) {
      for (const { extension, write } of TABLE_FORMATS) await writeText(path(table.id, extension), write(table));
    }
    for (const plot of plots) await writeText(path(plot.id, 'svg'), writeSvg(plotOptions(plot), plot));
  }
}
