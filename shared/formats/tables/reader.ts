import type { InputFile } from '../../files/input-file';
import type { ReadOptions } from './read-options';

export type Fields = Record<string, unknown>;

export interface TableRow {
  /** The line of the file on which the row starts. */
  line: number;
  fields: Fields;
  /** The object whose list held it, such as one page of an API's answers. */
  wrapper?: Fields;
}

/** Yields rows in batches, because a promise for each row would cost more than parsing it. */
export type Reader = (file: InputFile, options: ReadOptions, warn?: Warn) => AsyncIterable<TableRow[]>;

/** Receives a sentence about something that was skipped. */
export type Warn = (message: string) => void;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
