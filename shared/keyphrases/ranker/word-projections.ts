/**
 * Some words make keyphrases ("network") and others only fill sentences ("approach", "novel"). That is a direction in
 * the general vectors, learned here for each place in a phrase, so that a model generalises and holds no words.
 */
import { group, mean } from 'd3-array';
import { Matrix, solve } from 'ml-matrix';
import { z } from 'zod';
import { dotWords, type WordSpace } from '../../vectors/word-vectors';
import type { Phrase } from '../phrases';
import type { Collection } from './collection';
import { contentRun } from './surroundings';

const RIDGE = 5;

/** The word that has each place at a phrase's first occurrence, as a token; -1 if there is none. */
const PLACES: ((collection: Collection, first: number, last: number) => number)[] = [
  (_, first, last) => (first === last ? first : -1),
  (_, first, last) => (first < last ? first : -1),
  (_, first, last) => (first < last ? last : -1),
  (_, first, last) => (first + 1 < last ? last - 1 : -1),
  (collection, first) => (contentRun(collection, first, -1) > 0 ? first - 1 : -1),
  (collection, _, last) => (contentRun(collection, last, 1) > 0 ? last + 1 : -1),
];
export const PROJECTIONS = PLACES.length;

export const directions = z.array(z.array(z.number())).length(PROJECTIONS);
type Directions = z.infer<typeof directions>;

/** Writes the projection of each place of a phrase on its direction; 0 for a place that it lacks. */
export type Projections = (phrase: Phrase, out: Float32Array, at: number) => void;

export function projectionsOf(collection: Collection, learned: Directions): Projections {
  const { space, corpus } = collection;
  const byWord = learned.map((direction) =>
    dotWords(
      space,
      Float32Array.from({ length: space.table.dimensions }, (_, i) => direction[i] ?? 0),
    ),
  );
  return ({ places, length }, out, at) => {
    for (let place = 0; place < PROJECTIONS; place++) {
      const token = PLACES[place](collection, places[0], places[0] + length - 1);
      if (token >= 0) out[at + place] = byWord[place][corpus.tokens.words[token]];
    }
  };
}

interface LabelledPhrase {
  collection: Collection;
  phrase: Phrase;
  isRight: boolean;
}

export function learnDirections(phrases: readonly LabelledPhrase[]): Directions {
  return PLACES.map((tokenAt) =>
    regress(
      phrases.flatMap(
        ({
          collection,
          phrase: {
            places: [first],
            length,
          },
          isRight,
        }) => {
          const { space, corpus } = collection;
          const token = tokenAt(collection, first, first + length - 1);
          return token < 0 ? [] : { space, row: space.rows[corpus.tokens.words[token]], isRight };
        },
      ),
    ),
  );
}

/** Ridge regression of being right on the vector of the word at one place. Each word's phrases are summed first. */
function regress(phrases: readonly { space: WordSpace; row: number; isRight: boolean }[]): number[] {
  const usual = mean(phrases, ({ isRight }) => Number(isRight)) ?? 0;
  const size = phrases.at(0)?.space.table.dimensions ?? 1;
  const moments = new Float64Array(size * size);
  const targets = new Float64Array(size);
  for (const [space, byRow] of group(
    phrases,
    (each) => each.space,
    (each) => each.row,
  )) {
    for (const [row, own] of byRow) {
      // The square root keeps a few very common words from deciding the direction.
      const vector = space.table.row(row);
      const weight = Math.sqrt(own.length);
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
