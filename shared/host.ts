import type { Document } from './corpus/document';
import type { InputFile } from './formats/reader';
import type { TaskInput, TaskName, TaskOutput } from './tasks';

/** Keeps values that can always be rebuilt. A missing or damaged entry reads as `undefined`. */
export interface Cache {
  get(key: string): Promise<unknown>;
  /** The value may hold typed arrays, and anything else that structured cloning keeps. */
  set(key: string, value: unknown): Promise<void>;
}

/** All that the engine needs from the machine. The app and the command line each supply one. */
export interface Host {
  /** The documents of a source. Its id is a hash of its content, so results can be cached under it. */
  readSource(id: string): AsyncIterable<Document>;
  /** The bytes that it takes on the disk, from which its memory is estimated. */
  sourceSize?: (id: string) => number | Promise<number>;
  /** What messages call it, such as the paths of its files. */
  sourceName?: (id: string) => string | undefined;
  /** The machine's memory, in bytes. */
  memory: number;
  /** A file of the user's word vectors. Its id is a hash of its content too. */
  openVectors(id: string): InputFile;
  /** A bundled file made by `build/resources`. */
  readResource(name: string): Promise<Uint8Array>;
  cache?: Cache;
  /** A collision-resistant hash, in hexadecimal. */
  digest(text: string): string;
  /** Results repeat only on one runtime: V8 and ICU decide floating point and Unicode rules. */
  runtime: { v8: string; icu: string };
  /** How many tasks can run at once. Results never depend on it. */
  threads: number;
  /** Runs one of `tasks` on a free thread. */
  runTask<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>>;
}
