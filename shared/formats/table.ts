import { chooseColumns, valueAt, type ChosenColumns } from './columns';
import { orderShownBy, type DateOrder } from './dates';
import type { ReadOptions } from './read-options';
import type { Fields, InputFile, Row } from './reader';
import { formatOf } from './readers';

const SAMPLE_ROWS = 1000;
/** Ends the sample early where documents are long. Readers yield a batch for each piece of the file. */
const SAMPLE_BATCHES = 100;

/** A file as rows, with what its first rows say about the rest. */
export interface Table {
  sample: Row[];
  chosen: ChosenColumns;
  dateOrder?: DateOrder;
}

/** The rows of a file in batches, each with the same table. The first batch is the sample, and is never empty. */
export async function* readTable(file: InputFile, options: ReadOptions): AsyncGenerator<[Row[], Table]> {
  const { read } = await formatOf(file).load();
  let sample: Row[] = [];
  let batches = 0;
  let table: Table | undefined;
  for await (const rows of read(file, options)) {
    if (table) yield [rows, table];
    else if (rows.length > 0) {
      sample = sample.concat(rows);
      if (sample.length < SAMPLE_ROWS && ++batches < SAMPLE_BATCHES) continue;
      table = describe(file, sample, options);
      yield [sample, table];
    }
  }
  if (!table && sample.length > 0) yield [sample, describe(file, sample, options)];
}

function describe(file: InputFile, rows: Row[], options: ReadOptions): Table {
  const sample = rows.slice(0, SAMPLE_ROWS);
  if (formatOf(file).shape === 'document')
    return { sample, chosen: { text: 'text', id: 'id', title: 'title', keyphrases: 'keyphrases' } };
  const chosen = chooseColumns(file, sample, options);
  const dates = sample.map(({ fields }) => cellAt(fields, chosen.date));
  return { sample, chosen, dateOrder: options.dateOrder ?? orderShownBy(dates) };
}

/** A value as trimmed text; empty if it is absent, a list or an object. */
export function cellAt(fields: Fields, column: string | undefined): string {
  const value = column === undefined ? undefined : valueAt(fields, column);
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : `${value}`;
  return typeof value === 'boolean' ? `${value}` : '';
}

/** A list of texts: a JSON list, or a cell with semicolons, bars or line breaks between them, or failing those commas. */
export function listAt(fields: Fields, column: string): string[] {
  const value = valueAt(fields, column);
  const items: unknown[] = Array.isArray(value)
    ? value
    : typeof value === 'string'
      ? value.split(/[;؛|\n]/.test(value) ? /[;؛|\n]/ : /[,،]/)
      : [];
  return items.flatMap((item) => (typeof item === 'string' && item.trim() ? [item.trim()] : []));
}
