import { comparisonOptions } from '#shared/evaluation/options';
import { exportedTables, type Report } from '#shared/report/report';
import { writeRunFile } from '#shared/evaluation/run-file';
import { TABLE_FORMATS } from '#shared/report/writers/formats';
import type { ComparisonRecord } from '#shared/storage/project-records';

/** Every table in one file, and the run file. A CSV file holds only one table. */
export function comparisonExports({ name, provenance, request }: ComparisonRecord, reports: Report[]) {
  const tables = reports.flatMap(exportedTables);
  const results = Object.fromEntries(reports.map(({ analysis, digest }) => [analysis, digest]));
  const run = () => writeRunFile({ ...provenance, results, options: comparisonOptions.parse(request) });
  return [
    TABLE_FORMATS.filter(({ id }) => id !== 'csv').map(({ label, extension, write }) => ({
      label: `All tables as ${label}`,
      name,
      extension,
      write: () => tables.map((table) => write(table)).join('\n'),
    })),
    [{ label: 'Run file', name: `${name} run`, extension: 'json', write: run }],
  ];
}
