import type { Context } from '../corpus/derive';
import { loadKernels } from '../kernels/kernels';
import { normalise, VectorTable } from './vector-table';

/** Vectors for some of a corpus's words, as plain data. */
export interface WordVectors {
  /** The words that have one. */
  words: Uint32Array;
  dimensions: number;
  /** Their vectors end to end. */
  values: Float32Array;
}

/** The unit vectors of a corpus's words. */
export interface WordSpace {
  table: VectorTable;
  /** Each word's row in the table. Words without a vector share the last row, which is zeros. */
  rows: Uint32Array;
}

export async function toWordSpace(
  { host, corpus }: Context,
  { words, dimensions, values }: WordVectors,
): Promise<WordSpace> {
  const table = new VectorTable(await loadKernels(host), words.length + 1, dimensions);
  const rows = new Uint32Array(corpus.words.keys.length).fill(words.length);
  words.forEach((word, i) => {
    rows[word] = i;
    table.row(i).set(normalise(values.slice(i * dimensions, (i + 1) * dimensions)));
  });
  return { table, rows };
}

export const hasVector = ({ table, rows }: WordSpace, word: number): boolean => rows[word] < table.size - 1;

/** The direction of a word, or of the words of a phrase together. */
export function termVector({ table, rows }: WordSpace, words: readonly number[]): Float32Array {
  return normalise(table.mean(words.map((word) => rows[word])));
}

/** The dot product of every word's vector with `query`; 0 for a word without one. */
export function dotWords({ table, rows }: WordSpace, query: Float32Array): Float64Array {
  const products = table.dot(query);
  const byWord = new Float64Array(rows.length);
  for (let word = 0; word < rows.length; word++) byWord[word] = products[rows[word]];
  return byWord;
}
