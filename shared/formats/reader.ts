import type { ReadOptions } from './read-options';

export interface InputFile {
  /** What messages call the file: its path as the user gave it. */
  path: string;
  /** Its name inside the chosen folder, with forward slashes. It gives the format, and ids where the file has none. */
  name: string;
  /** Reads the file from its start. */
  bytes: () => AsyncIterable<Uint8Array>;
  /** The file that lists this document's keyphrases, as benchmarks have beside each text. */
  keys?: InputFile;
}

export type Fields = Record<string, unknown>;

export interface Row {
  /** The line of the file on which the row starts. */
  line: number;
  fields: Fields;
}

/** Yields rows in batches, because a promise for each row would cost more than parsing it. */
export type Reader = (file: InputFile, options: ReadOptions, warn?: Warn) => AsyncIterable<Row[]>;

/** Receives a sentence about something that was skipped. */
export type Warn = (message: string) => void;

export function placeOf(file: InputFile, line: number): string {
  return `${file.path}, line ${line}`;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const EXTENSION = /\.([^./]+)(?:\.gz)?$/i;

/** "posts.CSV.gz" gives "csv". */
export function extensionOf(name: string): string {
  return EXTENSION.exec(name)?.[1].toLowerCase() ?? '';
}

export function withoutExtension(name: string): string {
  return name.replace(EXTENSION, '');
}
