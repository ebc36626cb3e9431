import { cellText } from './other-columns';
import type { InputFile } from '../../files/input-file';
import { orderShownBy, type DateOrder } from '../tables/dates';
import type { ReadOptions } from '../tables/read-options';
import type { Fields, TableRow, Warn } from '../tables/reader';
import { chooseColumns, valueAt, type ChosenColumns } from './columns';
import { formatIn } from './format-in';
import { findPlatform, POST_COLUMNS } from './platforms';
import { isPrivate } from './private-posts';
import type { Format } from './readers';

const SAMPLE_ROWS = 1000;
/** Ends the sample early where documents are long. Readers yield a batch for each piece of the file. */
const SAMPLE_BATCHES = 100;
const DOCUMENT_COLUMNS = { text: 'text', id: 'id', title: 'title', keyphrases: 'keyphrases' };

/** A file as rows, with what its first rows say about the rest. */
export interface DocumentTable {
  format: Format;
  sample: TableRow[];
  chosen: ChosenColumns;
  dateOrder?: DateOrder;
  /** The platform whose export this is, if any. */
  platform?: string;
}

/**
 * The rows of a file in batches, each with the same table. The first batch is the sample, and is never empty.
 * Private posts are left out here, so that no preview, label or document shows one.
 */
export async function* readTable(
  file: InputFile,
  options: ReadOptions,
  warn?: Warn,
): AsyncGenerator<[TableRow[], DocumentTable]> {
  const format = await formatIn(file, options);
  const { read } = await format.load();
  let sample: TableRow[] = [];
  let batches = 0;
  let described: Awaited<ReturnType<typeof describe>> | undefined;
  let withheld = 0;
  for await (const all of read(file, options, warn)) {
    const rows = all.filter(({ fields }) => !isPrivate(fields));
    withheld += all.length - rows.length;
    if (described) yield described(rows);
    else if (rows.length > 0) {
      sample = sample.concat(rows);
      if (sample.length < SAMPLE_ROWS && ++batches < SAMPLE_BATCHES) continue;
      described = await describe(file, format, sample, options);
      yield described(sample);
    }
  }
  if (withheld > 0) {
    const what = withheld === 1 ? 'private post or message' : 'private posts or messages';
    warn?.(`${file.path}: left out ${withheld.toLocaleString('en')} ${what}. Only public and unlisted posts are read.`);
  }
  if (!described && sample.length > 0) yield (await describe(file, format, sample, options))(sample);
}

/** Settles from the first rows how a file is read, and returns what makes each batch ready. */
async function describe(
  file: InputFile,
  format: Format,
  first: TableRow[],
  options: ReadOptions,
): Promise<(rows: TableRow[]) => [TableRow[], DocumentTable]> {
  const { shape } = format;
  const given = first.slice(0, SAMPLE_ROWS);
  if (shape === 'document') return (rows) => [rows, { format, sample: given, chosen: DOCUMENT_COLUMNS }];
  const platform = shape === 'records' ? await findPlatform(given) : undefined;
  const tidy = (rows: TableRow[]) => (platform ? rows.map(platform.tidy) : rows);
  const sample = tidy(given);
  const chosen = chooseColumns(file, sample, platform ? { ...POST_COLUMNS, ...definedIn(options) } : options);
  const dateOrder = options.dateOrder ?? orderShownBy(sample.map(({ fields }) => cellAt(fields, chosen.date)));
  return (rows) => [tidy(rows), { format, sample, chosen, dateOrder, platform: platform?.label }];
}

const definedIn = (options: ReadOptions): ReadOptions =>
  Object.fromEntries(Object.entries<unknown>(options).filter(([, value]) => value !== undefined));

/** A cell as trimmed text; empty if it is absent. */
export const cellAt = (fields: Fields, column: string | undefined): string =>
  column === undefined ? '' : cellText(valueAt(fields, column));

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
