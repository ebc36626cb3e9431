/**
 * A span scorer in the manner of Lee et al. (2017). Each token's vector passes through one hidden layer, and from there
 * says what it makes of each role: the word before a phrase, its first, any, its last, and the word after. A phrase sums
 * these over its occurrences, adds its features, and passes through a second hidden layer.
 */
import { Arena, type Site } from '../../neural/arena';
import { chain, dense, dropout, relu } from '../../neural/layers';
import { logistic } from '../../neural/logistic';
import type { Matrix } from '../../neural/matrix';
import type { Random } from '../../random';
import { SHORTLIST } from '../ranker/document-profile';
import { ROW_LENGTH } from './rows';
import { MOST_READ, TOKEN_LENGTH, type Reading } from './reading';

const TOKEN_UNITS = 64;
const PHRASE_UNITS = 32;
const VECTOR_DROPOUT = 0.3;
const HIDDEN_DROPOUT = 0.2;
const Role = { before: 0, first: 1, any: 2, last: 3, after: 4 } as const;
const ROLES = Object.keys(Role).length;
const MOST_OCCURRENCES = 4;
/** The log-odds of a candidate of which nothing is known. */
const PRIOR = -2.5;

/** A document's vectors and its candidates' features, both standardised. */
export interface Inputs {
  reading: Reading;
  vectors: Float32Array;
  features: Float32Array;
}

export function buildScorer(site: Site) {
  const arena = new Arena(site);
  const vectors = arena.matrix(MOST_READ, TOKEN_LENGTH);
  const features = arena.matrix(SHORTLIST, ROW_LENGTH);
  const thin = dropout(arena, MOST_READ, TOKEN_LENGTH, VECTOR_DROPOUT);
  const ofVectors = dense(arena, MOST_READ, TOKEN_LENGTH, TOKEN_UNITS);
  const toRoles = chain([
    relu(),
    dropout(arena, MOST_READ, TOKEN_UNITS, HIDDEN_DROPOUT),
    dense(arena, MOST_READ, TOKEN_UNITS, ROLES * PHRASE_UNITS),
  ]);
  const ofFeatures = dense(arena, SHORTLIST, ROW_LENGTH, PHRASE_UNITS);
  const toScore = chain([relu(), dense(arena, SHORTLIST, PHRASE_UNITS, 1)]);

  function filled(matrix: Matrix, numbers: Float32Array): Matrix {
    const own = matrix.slice(0, numbers.length / matrix.columns);
    own.write(numbers);
    return own;
  }
  function forward(inputs: Inputs, random?: Random) {
    const roles = toRoles.forward(ofVectors.forward(thin.forward(filled(vectors, inputs.vectors), random)), random);
    const phrases = ofFeatures.forward(filled(features, inputs.features));
    forEachRole(inputs.reading, (phrase, role, share) => {
      for (let i = 0; i < PHRASE_UNITS; i++) phrases.values[phrase + i] += share * roles.values[role + i];
    });
    return { roles, scores: toScore.forward(phrases) };
  }

  return {
    arena,
    logOdds: (inputs: Inputs): Float32Array =>
      forward(inputs)
        .scores.read()
        .map((score) => score + PRIOR),
    /** Adds the gradients of one document's logistic loss. */
    learn: (inputs: Inputs, labels: readonly boolean[], weight: number, random: Random): void => {
      const { roles, scores } = forward(inputs, random);
      scores.write(scores.read().map((score, i) => weight * (logistic(score + PRIOR) - Number(labels[i]))));
      const phrases = toScore.backward(scores);
      ofFeatures.learn(phrases);
      roles.clear();
      forEachRole(inputs.reading, (phrase, role, share) => {
        for (let i = 0; i < PHRASE_UNITS; i++) roles.values[role + i] += share * phrases.values[phrase + i];
      });
      ofVectors.learn(toRoles.backward(roles));
    },
  };
}

/** Calls `link` for each role that a token has for a candidate, with where the units of both start, and its weight. */
function forEachRole(
  { candidates, rowOf }: Reading,
  link: (phrase: number, role: number, share: number) => void,
): void {
  candidates.forEach(({ places, length }, candidate) => {
    const read = places.filter((place) => rowOf.has(place) && rowOf.has(place + length - 1)).slice(0, MOST_OCCURRENCES);
    function give(token: number, role: number, share = 1) {
      const row = rowOf.get(token);
      if (row !== undefined) link(candidate * PHRASE_UNITS, (row * ROLES + role) * PHRASE_UNITS, share / read.length);
    }
    for (const first of read) {
      give(first - 1, Role.before);
      give(first, Role.first);
      for (let token = first; token < first + length; token++) give(token, Role.any, 1 / length);
      give(first + length - 1, Role.last);
      give(first + length, Role.after);
    }
  });
}
