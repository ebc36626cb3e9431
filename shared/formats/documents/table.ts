import type { InputFile } from '../../files/input-file';
import { orderShownBy, type DateOrder } from '../tables/dates';
import { cellAt } from '../tables/fields';
import type { ReadOptions } from '../tables/read-options';
import type { TableRow, Warn } from '../tables/reader';
import { chooseColumns, keptColumns, type ChosenColumns } from './columns';
import { findBibliography } from './exports/bibliographies';
import { findPlatform } from './exports/platforms';
import { isPrivate } from './exports/private-posts';
import { formatIn } from './format-in';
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
  /** The other columns that are kept, unless all are. */
  kept?: string[];
  /** Whose export this is, if that is known. */
  known?: string;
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
  const known = (shape === 'records' ? await findPlatform(file, given) : undefined) ?? findBibliography(given);
  const tidy = (rows: TableRow[]) => (known ? rows.map(known.tidy) : rows);
  const sample = tidy(given);
  const wanted = { ...known?.columns, ...definedIn(options) };
  const chosen = chooseColumns(file, sample, wanted);
  const kept = keptColumns(file, sample, wanted, chosen);
  const dateOrder = options.dateOrder ?? orderShownBy(sample.map(({ fields }) => cellAt(fields, chosen.date)));
  return (rows) => [tidy(rows), { format, sample, chosen, kept, dateOrder, known: known?.label }];
}

const definedIn = (options: ReadOptions): ReadOptions =>
  Object.fromEntries(Object.entries<unknown>(options).filter(([, value]) => value !== undefined));
