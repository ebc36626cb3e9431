/**
 * The maxdiff logit model of best-worst choices: in a tuple, b is best and w worst with a probability in proportion to
 * exp(s_b − s_w). Scores have a normal prior, whose variance is estimated from the answers by EM.
 */
import { mean } from 'd3-array';
import type { Choice } from '../choice-table';
import { TUPLE_SIZE } from '../kinds';

/** All that the model needs of the answers about one set of four terms. */
export interface Tally {
  terms: number[];
  answers: number;
  /** For each of the terms, how often it was best less how often it was worst. */
  net: number[];
}

export interface Fit {
  scores: Float64Array;
  errors: Float64Array;
  /** Of the prior, and so of the true scores. */
  variance: number;
}

const FIRST_VARIANCE = 2;
/** Answers that never contradict each other would drive the variance up without end, and random ones down to 0. */
const LEAST_VARIANCE = 0.25;
const MOST_VARIANCE = 16;
const MOST_STEPS = 400;
const TOLERANCE = 1e-4;
/** All scores move at once, so full Newton steps would overshoot. */
const DAMPING = 0.7;

export function tally(choices: readonly Choice[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { shown, chosen } of choices) {
    const terms = shown.toSorted((a, b) => a - b);
    const key = terms.join();
    const own = tallies.get(key) ?? { terms, answers: 0, net: terms.map(() => 0) };
    tallies.set(key, own);
    own.answers++;
    own.net[terms.indexOf(shown[chosen[0]])]++;
    own.net[terms.indexOf(shown[chosen[1]])]--;
  }
  return [...tallies.values()];
}

/** Each term's showings, and its score by counting: the share of them as best less that as worst, from −1 to 1. */
export function count(tallies: readonly Tally[], termCount: number) {
  const showings = new Float64Array(termCount);
  const sums = new Float64Array(termCount);
  for (const { terms, answers, net } of tallies) {
    for (let i = 0; i < TUPLE_SIZE; i++) {
      showings[terms[i]] += answers;
      sums[terms[i]] += net[i];
    }
  }
  return { showings, sums, scores: sums.map((sum, term) => sum / (showings[term] || 1)) };
}

/** The most probable scores, and their standard errors. With a `known` variance, that is not estimated. */
export function fitLogit(tallies: readonly Tally[], termCount: number, known?: number): Fit {
  const { showings, sums } = count(tallies, termCount);
  const members = Uint32Array.from(tallies.flatMap(({ terms }) => terms));
  const answers = Float64Array.from(tallies, (each) => each.answers);
  const shown = [...showings.keys()].filter((term) => showings[term] > 0);
  const scores = new Float64Array(termCount);
  /** What each tuple tells of each of its terms. */
  const information = new Float64Array(members.length);
  let variance = known ?? FIRST_VARIANCE;
  let variances: Float64Array = new Float64Array(termCount);

  for (let step = 0, moved = Infinity; step < MOST_STEPS && moved > TOLERANCE; step++) {
    const { expected, curvature } = expectations(members, answers, scores, information);
    moved = 0;
    for (const term of shown) {
      const slope = sums[term] - expected[term] - scores[term] / variance;
      const move = Math.max(-1, Math.min(1, (DAMPING * slope) / (curvature[term] + 1 / variance)));
      scores[term] += move;
      moved = Math.max(moved, Math.abs(move));
    }
    // Only the prior holds the mean at 0, and slowly.
    const centre = mean(shown, (term) => scores[term]) ?? 0;
    for (const term of shown) scores[term] -= centre;
    variances = termVariances(members, information, variances, variance);
    const spread = mean(shown, (term) => scores[term] ** 2 + variances[term]) ?? FIRST_VARIANCE;
    variance = known ?? Math.max(LEAST_VARIANCE, Math.min(MOST_VARIANCE, spread));
  }
  return { scores, errors: variances.map(Math.sqrt), variance };
}

/** The mean and the variance of each term's best-less-worst count, were these scores true. */
function expectations(members: Uint32Array, answers: Float64Array, scores: Float64Array, information: Float64Array) {
  const ups = scores.map(Math.exp);
  const downs = ups.map((up) => 1 / up);
  const expected = new Float64Array(scores.length);
  const curvature = new Float64Array(scores.length);
  for (let tuple = 0, at = 0; tuple < answers.length; tuple++, at += TUPLE_SIZE) {
    let up = 0;
    let down = 0;
    for (let i = at; i < at + TUPLE_SIZE; i++) {
      up += ups[members[i]];
      down += downs[members[i]];
    }
    const pairs = up * down - TUPLE_SIZE;
    for (let i = at; i < at + TUPLE_SIZE; i++) {
      const term = members[i];
      const best = (ups[term] * down - 1) / pairs;
      const worst = (downs[term] * up - 1) / pairs;
      information[i] = answers[tuple] * (best + worst - (best - worst) ** 2);
      expected[term] += answers[tuple] * (best - worst);
      curvature[term] += information[i];
    }
  }
  return { expected, curvature };
}

/** A tuple places a term against the mean of the other three, so it tells less the less sure those are. */
function termVariances(members: Uint32Array, information: Float64Array, before: Float64Array, prior: number) {
  const precisions = new Float64Array(before.length).fill(1 / prior);
  for (let at = 0; at < members.length; at += TUPLE_SIZE) {
    let all = 0;
    for (let i = at; i < at + TUPLE_SIZE; i++) all += before[members[i]];
    for (let i = at; i < at + TUPLE_SIZE; i++) {
      const others = (all - before[members[i]]) / (TUPLE_SIZE - 1) ** 2;
      precisions[members[i]] += information[i] / (1 + information[i] * others);
    }
  }
  return precisions.map((precision) => 1 / precision);
}
