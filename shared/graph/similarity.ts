import { row, rowLength, sumOverRows } from '../arrays/rows';
import { top } from '../arrays/top';
import type { Embeddings } from '../terms/embeddings';
import { dotProduct, normalise, VectorTable } from '../vectors/vector-table';
import { dotWords, termVector } from '../vectors/word-vectors';

/** So many candidates, by the mean similarity of their words, are then measured as whole terms. */
const SHORTLIST = 1000;

/** A term's general and corpus vectors end to end, so that a dot product is the mean of two cosines. */
function meaningOf({ general, local }: Embeddings, words: readonly number[]): Float32Array {
  const meaning = new Float32Array(general.table.dimensions + local.table.dimensions);
  meaning.set(termVector(general, words));
  meaning.set(termVector(local, words), general.table.dimensions);
  return normalise(meaning);
}

/** Gives the similarities of one of the terms to all of them. */
export function similaritiesAmong(embeddings: Embeddings, terms: number[][]): (term: number) => Float32Array {
  const { general, local } = embeddings;
  const table = new VectorTable(local.table.kernels, terms.length, general.table.dimensions + local.table.dimensions);
  terms.forEach((words, term) => {
    table.row(term).set(meaningOf(embeddings, words));
  });
  return (term) => table.dot(table.row(term));
}

/** The similarity of a term to the candidates that are `wanted` and near it; 0 for the rest. */
export function similaritiesToCandidates(
  embeddings: Embeddings,
  words: readonly number[],
  wanted: (candidate: number) => boolean,
): Float32Array {
  const { contentWords } = embeddings.candidates;
  const [general, local] = [embeddings.general, embeddings.local].map((space) =>
    sumOverRows(contentWords, dotWords(space, termVector(space, words))),
  );
  const rough = general.map((sum, each) =>
    wanted(each) ? (sum + local[each]) / rowLength(contentWords, each) : -Infinity,
  );
  const meaning = meaningOf(embeddings, words);
  const similarities = new Float32Array(rough.length);
  for (const each of top(rough, SHORTLIST)) {
    similarities[each] = dotProduct(meaning, meaningOf(embeddings, [...row(contentWords, each)]));
  }
  return similarities;
}
