/**
 * Some words make keyphrases ("network") and others only fill sentences ("approach", "novel"). That is a direction in
 * the general vectors, learned here for each place in a phrase, so that a model generalises and holds no words.
 */
import { group, mean } from 'd3-array';
import { Matrix, solve } from 'ml-matrix';
import { z } from 'zod';
import { dotWords, type WordSpace } from '../../vectors/word-vectors';

const RIDGE = 30;

/** For a word alone, the first of several, and the last of several. */
export const directions = z.array(z.array(z.number())).length(3);
export type Directions = z.infer<typeof directions>;

export const leaningsOf = (space: WordSpace, learned: Directions): Float64Array[] =>
  learned.map((direction) =>
    dotWords(
      space,
      Float32Array.from({ length: space.table.dimensions }, (_, i) => direction[i] ?? 0),
    ),
  );

export interface LabelledPhrase {
  space: WordSpace;
  words: Uint32Array;
  isRight: boolean;
}

export function learnDirections(phrases: readonly LabelledPhrase[]): Directions {
  const [singles, longer] = [
    phrases.filter(({ words }) => words.length === 1),
    phrases.filter(({ words }) => words.length > 1),
  ];
  return [regress(singles, 0), regress(longer, 0), regress(longer, -1)];
}

/** Ridge regression of being right on the vector of the word at one place. Each word's phrases are summed first. */
function regress(phrases: readonly LabelledPhrase[], place: number): number[] {
  const usual = mean(phrases, ({ isRight }) => Number(isRight)) ?? 0;
  const size = phrases.at(0)?.space.table.dimensions ?? 1;
  const [moments, targets] = [new Float64Array(size * size), new Float64Array(size)];
  for (const [space, byRow] of group(
    phrases,
    (each) => each.space,
    ({ space, words }) => space.rows[words.at(place) ?? 0],
  )) {
    for (const [row, own] of byRow) {
      // The square root keeps a few very common words from deciding the direction.
      const [vector, weight] = [space.table.row(row), Math.sqrt(own.length)];
      const excess = (mean(own, ({ isRight }) => Number(isRight)) ?? 0) - usual;
      for (let a = 0; a < size; a++) {
        targets[a] += weight * excess * vector[a];
        for (let b = 0; b < size; b++) moments[a * size + b] += weight * vector[a] * vector[b];
      }
    }
  }
  const solved = solve(
    Matrix.from1DArray(size, size, moments).add(Matrix.eye(size).mul(RIDGE)),
    Matrix.columnVector(targets),
  );
  return solved.to1DArray().map((value) => Number(value.toFixed(5)));
}
