import { join } from 'node:path';
import { exportedTables, type Report } from '#shared/report/report';
import { writeRunFile, type RunFile } from '#shared/evaluation/run-file';
import { TABLE_FORMATS } from '#shared/report/writers/formats';
import { printTables } from '../report-table';
import { print, warn } from '../terminal';
import { makeFolder, writeText } from '../write-text';
import type { Flags } from './flags';

export async function printReports(format: Flags['format'], reports: Report[]): Promise<void> {
  for (const note of new Set(reports.flatMap(({ notes }) => notes))) warn(note);
  if (format === 'json') {
    print(`${JSON.stringify({ reports })}\n`);
    return;
  }
  await printTables(
    format,
    reports.flatMap((report) => (format === 'table' ? report.tables : exportedTables(report))),
  );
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
