import type { Table } from '#shared/report/report';
import { TABLE_FORMATS, writeTableXlsx } from '#shared/report/writers/formats';

export const tableExports = (table: Table) =>
  [...TABLE_FORMATS, { label: 'XLSX', extension: 'xlsx', write: writeTableXlsx }].map(
    ({ label, extension, write }) => ({
      label: `Table as ${label}`,
      name: table.title,
      extension,
      write: () => write(table),
    }),
  );
