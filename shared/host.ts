import type { Document } from './document';
import type { InputFile } from './files/input-file';

/**
 * Keeps values that can always be rebuilt. A missing or damaged entry reads as `undefined`. An entry goes when one of the
 * sources or vector files that it was `madeFrom` is removed.
 */
export interface Cache {
  get(key: string, madeFrom?: readonly string[]): Promise<unknown>;
  /** The value may hold typed arrays, and anything else that structured cloning keeps. */
  set(key: string, value: unknown, madeFrom?: readonly string[]): Promise<void>;
}

/** Work for a host's threads, which know it by its name. Inputs and outputs survive structured cloning. */
export interface Task<Input, Output> {
  name: string;
  /** It is one of many short ones, which a thread may be given ahead. */
  brief?: boolean;
  run: (input: Input, resources: Pick<Host, 'readResource'>) => Output | Promise<Output>;
}

/** The pretrained model, as `encoder/prepare.ts` left it. */
export interface InstalledModel {
  read(name: string): Promise<Uint8Array>;
  /** Runs its first layers on a tensor of this shape, on a free thread. */
  run(input: Float32Array, shape: number[], layers: number): Promise<Float32Array>;
}

/** All that the engine needs from the machine. The app and the command line each supply one. */
export interface Host {
  /** The documents of a source, in batches. Its id is a hash of its content, so results can be cached under it. */
  readSource(id: string): AsyncIterable<Document[]> | Iterable<Document[]>;
  /** About the bytes that it takes unpacked, from which its memory is estimated. */
  sourceSize?: (id: string) => number | Promise<number>;
  /** What messages call it, such as the paths of its files. */
  sourceName?: (id: string) => string | undefined;
  /** The machine's memory, in bytes. */
  memory: number;
  /** A file of the user's word vectors. Its id is a hash of its content too. */
  openVectors(id: string): InputFile;
  /** A bundled file made by `build/resources`. */
  readResource(name: string): Promise<Uint8Array>;
  /** The same object for as long as the model stays installed. */
  model: () => InstalledModel | undefined;
  cache?: Cache;
  /** A collision-resistant hash, in hexadecimal. */
  digest(text: string): string;
  /** Results repeat only on one runtime: V8 and ICU decide floating point and Unicode rules. */
  runtime: { v8: string; icu: string };
  /** How many tasks can run at once. Results never depend on it. */
  threads: number;
  /** Runs a task of `engine/tasks.ts` on a free thread. */
  runTask<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output>;
}
