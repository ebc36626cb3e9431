/**
 * Word vectors as word2vec, GloVe and fastText write them. Text has a word and its numbers on each line. Binary has
 * a word, a space and little-endian 32-bit floats. All but GloVe start with a line that gives the number of words
 * and of dimensions.
 */
import { concatenate } from '../arrays/concatenate';
import { unpacked } from '../files/gunzip';
import { placeOf, type InputFile } from '../files/input-file';
import type { Job } from '../job';
import { UserError } from '../user-error';

export interface VectorEntry {
  word: string;
  /** Most of the work, so it is left to those who want this word. `undefined` for an entry of several words. */
  parse: () => Float32Array | undefined;
}

interface Layout {
  /** How many entries the header promises. */
  promised?: number;
  dimensions: number;
  isBinary: boolean;
  headerBytes: number;
}

const MAX_DIMENSIONS = 4096;
/** No entry is longer, so this much always shows the layout. */
const MAX_ENTRY_BYTES = 2 ** 18;
const TAB = 9;
const NEWLINE = 10;
const SPACE = 32;
const HEADER = /^(\d+)[ \t]+(\d+)[ \t\r]*\n/;
const TEXT_ENTRY = /^\s*[^ \t]+(?:[ \t]+[-+]?[\d.]+(?:e[-+]?\d+)?(?!\S)){2}/i;

// word2vec cuts long words in the middle of a character, so decoding is lenient.
const decoder = new TextDecoder();

/** The entries of a file in batches. Throws if it is not a file of vectors, or not a whole one. */
export async function* readVectors(file: InputFile, job: Job): AsyncGenerator<VectorEntry[]> {
  let layout: Layout | undefined;
  let last: VectorEntry | undefined;
  let rest: Uint8Array = new Uint8Array();
  let count = 0;
  let line = 0;
  for await (const block of blocksOf(file)) {
    job.signal.throwIfAborted();
    let bytes = concatenate(Uint8Array, [rest, block]);
    if (!layout) {
      layout = findLayout(file, bytes);
      bytes = bytes.subarray(layout.headerBytes);
      line = Math.sign(layout.headerBytes);
    }
    const entries: VectorEntry[] = [];
    let start = 0;
    for (let end; (end = entryEnd(bytes, start, layout)) <= bytes.length; start = end) {
      const entry = layout.isBinary
        ? binaryEntry(file, bytes.subarray(start, end), layout)
        : textEntry(file, bytes.subarray(start, end), layout, ++line);
      if (entry) entries.push(entry);
    }
    rest = bytes.subarray(start);
    if (rest.length > MAX_ENTRY_BYTES) throw damaged(file, 'an entry never ends');
    count += entries.length;
    job.report({ stage: 'Reading word vectors', fraction: layout.promised && Math.min(1, count / layout.promised) });
    yield entries;
    last = entries.at(-1) ?? last;
  }
  // A download that broke off ends in half a line, which may lack its line break.
  const unended = layout && !layout.isBinary ? textEntry(file, rest, layout, line + 1) : undefined;
  (unended ?? last)?.parse();
  if (unended) {
    count++;
    yield [unended];
  }
  if (layout?.promised !== undefined && count !== layout.promised) {
    throw damaged(file, `its first line promises ${layout.promised} words, and it holds ${count}`);
  }
}

/** The file in blocks that are long enough for any entry, but for the last. */
async function* blocksOf(file: InputFile): AsyncGenerator<Uint8Array> {
  let parts: Uint8Array[] = [];
  let size = 0;
  for await (const part of unpacked(file)) {
    parts.push(part);
    if ((size += part.length) < MAX_ENTRY_BYTES) continue;
    yield concatenate(Uint8Array, parts);
    [parts, size] = [[], 0];
  }
  yield concatenate(Uint8Array, parts);
}

function findLayout(file: InputFile, bytes: Uint8Array): Layout {
  const start = decoder.decode(bytes.subarray(0, MAX_ENTRY_BYTES));
  const header = HEADER.exec(start);
  const layout: Layout = header
    ? {
        promised: Number(header[1]),
        dimensions: Number(header[2]),
        isBinary: !TEXT_ENTRY.test(start.slice(header[0].length)),
        headerBytes: bytes.indexOf(NEWLINE) + 1,
      }
    : { dimensions: fieldsOf(start.trimStart().split('\n', 1)[0]).length - 1, isBinary: false, headerBytes: 0 };
  if (!header && !TEXT_ENTRY.test(start)) {
    throw new UserError(
      `${file.path}: not word vectors in the word2vec, GloVe or fastText .vec format. ` +
        'Save a gensim model with save_word2vec_format; of a fastText model, take the .vec file.',
    );
  }
  if (layout.dimensions < 2 || layout.dimensions > MAX_DIMENSIONS) {
    throw new UserError(`${file.path}: vectors must have 2 to ${MAX_DIMENSIONS} dimensions, not ${layout.dimensions}.`);
  }
  return layout;
}

/** Where the entry at `start` ends; past the bytes if they do not hold all of it. */
function entryEnd(bytes: Uint8Array, start: number, { isBinary, dimensions }: Layout): number {
  const mark = bytes.indexOf(isBinary ? SPACE : NEWLINE, start);
  return mark < 0 ? Infinity : mark + 1 + (isBinary ? 4 * dimensions : 0);
}

function binaryEntry(file: InputFile, bytes: Uint8Array, { dimensions }: Layout): VectorEntry {
  const numbers = bytes.length - 4 * dimensions;
  // The original tool ends each entry with a line break, and gensim does not.
  const word = decoder.decode(bytes.subarray(0, numbers)).trim();
  return {
    word,
    parse() {
      const vector = new Float32Array(bytes.slice(numbers).buffer);
      if (!vector.every(Number.isFinite))
        throw damaged(file, `the vector of "${word.slice(0, 40)}" is not all numbers`);
      return vector;
    },
  };
}

function textEntry(file: InputFile, bytes: Uint8Array, { dimensions }: Layout, line: number): VectorEntry | undefined {
  if (bytes.every((byte) => byte <= SPACE)) return undefined;
  const wordEnd = bytes.findIndex((byte) => byte === SPACE || byte === TAB);
  return {
    word: decoder.decode(bytes.subarray(0, wordEnd)),
    parse() {
      const fields = fieldsOf(decoder.decode(bytes.subarray(wordEnd)));
      // The largest GloVe files have a few entries such as "at name@domain.com".
      if (fields.length > dimensions && Number.isNaN(Number(fields[0]))) return undefined;
      const vector = new Float32Array(fields.length);
      for (let i = 0; i < vector.length; i++) vector[i] = Number(fields[i]);
      if (vector.length === dimensions && vector.every(Number.isFinite)) return vector;
      throw new UserError(`${placeOf(file, line)}: not a word and ${dimensions} numbers.`);
    },
  };
}

const fieldsOf = (line: string) => line.trim().split(/[ \t]+/);

const damaged = (file: InputFile, sign: string) => new UserError(`${file.path}: damaged or cut short: ${sign}.`);
