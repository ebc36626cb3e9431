import { CsvError, Parser, type Options } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { extensionOf, placeOf, type InputFile } from '../../files/input-file';
import { limits, recordTooLong } from '../../files/limits';
import { textChunks } from '../../files/text-chunks';
import { UserError } from '../../user-error';
import { isFilled } from './cells';
import { findLayout, HEAD_LENGTH, LINE_ENDINGS, type CsvLayout } from './csv-layout';
import type { ReadOptions } from './read-options';
import type { Reader } from './reader';
import { rowNamer, type CellRow } from './table-rows';

const LINE_BREAK = /\r\n?|\n/g;

export const read: Reader = async function* (file, options, warn) {
  const layout = await layoutOf(file, options);
  const name = rowNamer(file, options, layout.titleRows, undefined, warn);
  for await (const records of readRecords(file, options, layout)) yield name(records);
};

/** Every row that is not empty, for a reader that finds the header itself. */
export async function readCells(file: InputFile, options: ReadOptions): Promise<CellRow[]> {
  const batches = [];
  for await (const records of readRecords(file, options, await layoutOf(file, options))) batches.push(records);
  return batches.flat().filter(({ cells }) => cells.some(isFilled));
}

async function layoutOf(file: InputFile, options: ReadOptions): Promise<CsvLayout> {
  let head = '';
  for await (const chunk of textChunks(file, options)) {
    head += chunk;
    if (head.length >= HEAD_LENGTH) break;
  }
  return findLayout(head.slice(0, HEAD_LENGTH), ['csv', 'dicx'].includes(extensionOf(file.name)) ? ',' : '\t');
}

async function* readRecords(file: InputFile, options: ReadOptions, layout: CsvLayout): AsyncGenerator<CellRow[]> {
  const dialect = {
    delimiter: layout.delimiter,
    quote: layout.quoted,
    ltrim: layout.spaced,
    record_delimiter: LINE_ENDINGS,
    skip_empty_lines: true,
  };
  const parser = new Parser({
    ...dialect,
    raw: true,
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: limits.recordLength,
  });
  let line = 0;
  let records: CellRow[] = [];
  const unclosedQuote = () =>
    new UserError(`${placeOf(file, line)}: a quotation mark opens a cell and is never closed.`);

  const nextRecord = () => parser.read() as { record: string[]; raw: string } | null;

  function takeRecords(): void {
    for (let next = nextRecord(); next; next = nextRecord()) {
      line += emptyLinesBefore(next.raw);
      const breaks = next.record.reduce((sum, cell) => sum + lineBreaksIn(cell), 0);
      // Stray quotes are forgiven within a line. Across lines, one would swallow the rows up to the next quote.
      if (breaks > 0 && next.record.some((cell) => cell.startsWith('"')) && !isStrict(next.raw, dialect)) {
        throw unclosedQuote();
      }
      records.push({ line, cells: next.record });
      line += 1 + breaks;
    }
  }

  /** Parsing happens within `write`, so its records are ready at once; only the end has to be awaited. */
  function check(): CellRow[] {
    takeRecords();
    if (parser.errored) {
      const { raw } = parser.errored as { raw?: string };
      line += emptyLinesBefore(raw ?? '');
      const tooLong = parser.errored instanceof CsvError && parser.errored.code === 'CSV_MAX_RECORD_SIZE';
      throw tooLong ? recordTooLong(placeOf(file, line)) : unclosedQuote();
    }
    const taken = records;
    records = [];
    return taken;
  }

  // `check` reports the error; without a listener it would end the process.
  parser.on('error', () => undefined);
  // csv-parse builds an error, slowly, for each row not as wide as its first, which may be a title. This is line 0.
  parser.write(`${layout.delimiter.repeat(Math.max(0, layout.width - 1))}\n`);
  for await (const chunk of textChunks(file, options)) {
    parser.write(chunk);
    yield check();
  }
  await new Promise((resolve) => parser.end(resolve));
  yield check();
}

function lineBreaksIn(cell: string): number {
  return cell.includes('\n') || cell.includes('\r') ? (cell.match(LINE_BREAK)?.length ?? 0) : 0;
}

/** A record's raw text starts with one character for each empty line that was skipped. */
function emptyLinesBefore(raw: string): number {
  return Math.max(0, raw.search(/[^\r\n]/));
}

function isStrict(raw: string, dialect: Options): boolean {
  try {
    parseAll(raw, dialect);
    return true;
  } catch {
    return false;
  }
}
