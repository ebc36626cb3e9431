import type { InputFile } from '../../files/input-file';
import { firstRows, type Column, type Layout } from '../layout/layout';
import { roles } from '../tables/column-names';
import { isAmbiguous } from '../tables/dates';
import { cellAt, columnsOf } from '../tables/fields';
import type { ReadOptions } from '../tables/read-options';
import { mayHoldText, type ChosenColumns } from './columns';
import { EmptyFile } from './documents';
import { formatOf, type Format } from './readers';
import { readTable } from './table';

/** The start of one file, and how it would be read. */
export interface Preview {
  /** The name of the file shown. */
  file: string;
  /** How many files would be read. */
  files: number;
  format: string;
  shape: Format['shape'];
  /** Whether any of the files can be read as a document a line. */
  hasLines: boolean;
  layout: Layout;
  chosen: ChosenColumns;
  /** A date such as 01/02/2024, if nothing in the file says which number is the day. */
  ambiguousDate?: string;
}

function columnOf(name: string, chosen: ChosenColumns, kept?: string[]): Column {
  const role = roles.find((each) => chosen[each] === name);
  return { name, role: role ?? (kept?.includes(name) === false ? 'none' : 'kept') };
}

/** Shows the first table among the files, since only tables leave anything to choose; or else the first file. */
export async function previewOf(files: InputFile[], options: ReadOptions): Promise<Preview> {
  const tables = files.filter((file) => formatOf(file).shape !== 'document');
  const notes: string[] = [];
  for (const file of new Set([...tables, ...files])) {
    for await (const [, { format, sample, chosen, kept, dateOrder, known }] of readTable(file, options, (note) =>
      notes.push(note.replace(file.path, file.name)),
    )) {
      const { label, shape } = format;
      const columns = columnsOf(sample);
      // The import will skip such a file among documents, so there is nothing to choose in it.
      if (chosen.text === undefined && tables.length < files.length && !mayHoldText(columns, sample)) break;
      const laidOut = columns.map((name) => columnOf(name, chosen, kept));
      const dates = dateOrder ? [] : sample.map(({ fields }) => cellAt(fields, chosen.date));
      const ambiguousDate = dates.find(isAmbiguous);
      return {
        file: file.name,
        files: files.length,
        format: known ?? label,
        shape,
        hasLines: shape === 'document' && tables.length === 0 && files.some((each) => formatOf(each).hasLines),
        layout: { columns: laidOut, rows: firstRows(sample, laidOut), doubts: [], notes },
        chosen,
        ambiguousDate,
      };
    }
  }
  throw new EmptyFile(files[0], undefined, notes);
}
