import { Matrix, solve } from 'ml-matrix';
import { row, type Rows } from '../arrays/rows';
import { countOf, type Corpus } from '../corpus/corpus';
import { addScaled, normalise, VectorTable } from '../vectors/vector-table';
import { hasVector, type WordSpace } from '../vectors/word-vectors';
import type { Candidates } from './candidates';

/** A vector guessed from a word's parts is shorter than a learned one, so that it counts for less. */
const GUESS_LENGTH = 0.7;
/** Common words weigh no more than this in the mean that is removed. */
const MAX_CENTRING_WEIGHT = 5;
const COVARIANCE_SAMPLE = 1500;
/** The share of the mean variance added to every direction, so that none is stretched without bound. */
const SHRINKAGE = 0.3;

/** A space of the candidate words, in which those without a vector take the direction of their parts. */
export function withCompounds(space: WordSpace, parts: Rows, { singles }: Candidates): WordSpace {
  return remap(space, singles, (word, vector) => {
    if (hasVector(space, word)) vector.set(space.table.row(space.rows[word]));
    else if (row(parts, word).length > 0) {
      addScaled(
        vector,
        normalise(space.table.mean(Array.from(row(parts, word), (part) => space.rows[part]))),
        GUESS_LENGTH,
      );
    }
  });
}

/** A space of the candidate words without their mean. Trained on little text, all vectors point nearly the same way. */
export function centred(corpus: Corpus, space: WordSpace, { singles }: Candidates): WordSpace {
  const weights = singles.map((word) => Math.min(countOf(corpus, word), MAX_CENTRING_WEIGHT));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const mean = new Float32Array(space.table.dimensions);
  singles.forEach((word, i) => {
    addScaled(mean, space.table.row(space.rows[word]), weights[i] / total);
  });
  return remap(space, singles, (word, vector) => {
    if (!hasVector(space, word)) return;
    vector.set(space.table.row(space.rows[word]));
    addScaled(vector, mean, -1);
    normalise(vector);
  });
}

function remap(space: WordSpace, words: Uint32Array, fill: (word: number, vector: Float32Array) => void): WordSpace {
  const table = new VectorTable(space.table.kernels, words.length + 1, space.table.dimensions);
  const rows = new Uint32Array(space.rows.length).fill(words.length);
  words.forEach((word, i) => {
    rows[word] = i;
    fill(word, table.row(i));
  });
  return { table, rows };
}

/** The second moments of a sample of a space's vectors, row after row. */
export function spreadOf({ table }: WordSpace): Float64Array {
  const { size, dimensions } = table;
  const moments = new Float64Array(dimensions * dimensions);
  for (let i = 0, step = Math.ceil(size / COVARIANCE_SAMPLE); i < size; i += step) {
    const vector = table.row(i);
    for (let a = 0; a < dimensions; a++) {
      for (let b = 0; b <= a; b++) moments[a * dimensions + b] += vector[a] * vector[b];
    }
  }
  for (let a = 0; a < dimensions; a++) {
    for (let b = 0; b < a; b++) moments[b * dimensions + a] = moments[a * dimensions + b];
  }
  return moments;
}

/**
 * The direction that best tells a group with this mean from words at large (Fisher's discriminant). It plays down
 * what many words share, such as register and frequency.
 */
export function discriminant(spread: Float64Array, mean: Float32Array): Float32Array {
  const moments = Matrix.from1DArray(mean.length, mean.length, spread);
  const padding = Matrix.eye(mean.length).mul((SHRINKAGE * moments.trace()) / mean.length || 1);
  return Float32Array.from(solve(moments.add(padding), Matrix.columnVector(mean)).to1DArray());
}
