import type { Document } from '../../document';
import { placeOf, type InputFile } from '../../files/input-file';
import { UserError } from '../../user-error';
import { isAmbiguous, parseDate } from '../tables/dates';
import { cellAt, columnsOf, listAt, listColumns, valueAt } from '../tables/fields';
import type { ReadOptions } from '../tables/read-options';
import type { TableRow, Warn } from '../tables/reader';
import { mayHoldText } from './columns';
import { labelPicker } from './labels';
import { otherColumns } from './other-columns';
import { formatOf } from './readers';
import { readTable, type DocumentTable } from './table';

const DAY_LENGTH = 'YYYY-MM-DD'.length;
const ROUNDED_ID = /^\d(?:[.,]\d+)?E\+\d+$/i;

/** What can be amiss in a row without spoiling the file. Each is reported once a file, with its first case. */
const flaws = {
  noText: () => 'no text, so it was skipped',
  titleOnly: () => 'no text, so only its title was kept',
  roundedId: (id: string) => `the id ${id} was damaged by a spreadsheet, so the document was numbered instead`,
  ambiguousDate: (date: string) =>
    `the date ${date} was kept as a plain column, as it needs a choice of day first or month first`,
  unreadableDate: (date: string) =>
    `${JSON.stringify(date.slice(0, 40))} is not a date, so it was kept as a plain column`,
  nested: (column: string) => `"${column}" holds a list of records, which is not kept`,
};
type Note = (flaw: keyof typeof flaws, row: TableRow, value: string) => void;

/** The documents of some files, in order and in batches. Throws if there are none. */
export async function* documentsOf(files: InputFile[], options: ReadOptions, warn: Warn): AsyncGenerator<Document[]> {
  const alone = files.length === 1;
  for (const file of files) {
    let started = false;
    try {
      for await (const batch of documentsOfFile(file, options, alone ? '' : `${file.name}:`, warn)) {
        started ||= batch.length > 0;
        yield batch;
      }
    } catch (error) {
      // A broken table stops the import, since some of its rows may have gone out already.
      const isOneDocument = formatOf(file).shape === 'document' && !options.perLine && !started;
      const skippable = error instanceof EmptyFile || (error instanceof UserError && isOneDocument);
      if (alone || !skippable) throw error;
      warn(`Skipped ${error.message}`);
    }
  }
}

export class EmptyFile extends UserError {
  /** `notes` are the reader's warnings, which may be the reason. */
  constructor(file: InputFile, cause = 'holds no documents with text.', notes: string[] = []) {
    super([`${file.path}: ${cause}`, ...notes].join(' '));
  }
}

async function* documentsOfFile(file: InputFile, options: ReadOptions, idPrefix: string, warn: Warn) {
  const noted = new Map<string, { first: string; count: number }>();
  const note: Note = (flaw, row, value) => {
    const entry = noted.get(flaw) ?? { first: `${placeOf(file, row.line)}: ${flaws[flaw](value)}`, count: 0 };
    noted.set(flaw, entry);
    entry.count++;
  };

  const labels = options.labels && labelPicker(file, options.labels);
  let count = 0;
  const notes: string[] = [];
  for await (const [rows, table] of readTable(file, options, (message) => notes.push(message))) {
    const documents: Document[] = [];
    // Among real ids, a bare number could be another document's.
    const mark = table.sample.some(({ fields }) => cellAt(fields, table.chosen.id)) ? '#' : '';
    const used = usedColumns(table.chosen);
    for (const row of labels ? labels.pick(rows, table) : rows) {
      const document = toDocument(file, row, table, used, note);
      if (!document) continue;
      count++;
      document.id ||= `${idPrefix}${mark}${count}`;
      documents.push(document);
    }
    yield documents;
  }
  if (count === 0) throw new EmptyFile(file, labels?.whyNone(), notes);
  for (const message of notes) warn(message);
  for (const label of labels?.unseen() ?? []) warn(`${file.path}: no row has the label "${label}".`);
  for (const { first, count } of noted.values()) {
    warn(count > 1 ? `${first} (and ${(count - 1).toLocaleString('en')} more like it).` : `${first}.`);
  }
}

/** The columns that a document has fields for, apart from its date and with it. */
function usedColumns({ text, id, title, keyphrases, date }: DocumentTable['chosen']) {
  const keyphraseColumns = keyphrases === undefined ? [] : [keyphrases, 'abstractive_keyphrases'];
  const undated = [text, id, title, ...keyphraseColumns, 'doc_bio_tags'];
  return { keyphraseColumns, undated: new Set(undated), dated: new Set([...undated, date]) };
}

function toDocument(
  file: InputFile,
  row: TableRow,
  { chosen, kept, dateOrder, sample }: DocumentTable,
  { keyphraseColumns, undated, dated }: ReturnType<typeof usedColumns>,
  note: Note,
): Document | undefined {
  if (chosen.text === undefined) {
    const columns = columnsOf(sample);
    const request = `choose the column that holds the text (--text-column). ${listColumns(columns)}`;
    // A file of settings or figures among the documents is no reason to stop.
    if (mayHoldText(columns, sample)) throw new UserError(`${file.path}: ${request}`);
    throw new EmptyFile(file, `no column holds sentences, so ${request}`);
  }
  const given = valueAt(row.fields, chosen.text) ?? '';
  // Hugging Face's keyphrase sets give a text as its tokens, and its absent keyphrases in a field of their own.
  const value = Array.isArray(given) && given.every((token) => typeof token === 'string') ? given.join(' ') : given;
  if (typeof value === 'object') {
    throw new UserError(`${placeOf(file, row.line)}: "${chosen.text}" holds a list or an object, not text.`);
  }
  // The text is kept to the character, because offsets into it are exported.
  const text = typeof value === 'string' ? value : cellAt(row.fields, chosen.text);
  const document: Document = { id: cellAt(row.fields, chosen.id), text };
  const title = cellAt(row.fields, chosen.title);
  if (title) document.title = title;
  if (text.trim() === '') {
    note(title ? 'titleOnly' : 'noText', row, '');
    if (!title) return undefined;
  }

  if (ROUNDED_ID.test(document.id)) {
    note('roundedId', row, document.id);
    document.id = '';
  }
  if (keyphraseColumns.length > 0) {
    const keyphrases = keyphraseColumns.flatMap((column) => listAt(row.fields, column));
    if (keyphrases.length > 0) document.keyphrases = keyphrases;
  }
  const written = cellAt(row.fields, chosen.date);
  if (written) {
    const date = parseDate(written, dateOrder);
    if (date) document.date = date;
    else note(isAmbiguous(written) ? 'ambiguousDate' : 'unreadableDate', row, written);
  }
  // A year or a month also groups documents, so it stays a column, as does a date that could not be read.
  const used = document.date?.length === DAY_LENGTH ? dated : undated;
  const others = kept ? Object.fromEntries(kept.map((name) => [name, valueAt(row.fields, name)])) : row.fields;
  const columns = otherColumns(others, used, (column) => note('nested', row, column));
  if (columns) document.columns = columns;
  return document;
}
