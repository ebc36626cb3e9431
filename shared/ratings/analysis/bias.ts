import { countOfRatings, termMoments, type RatingTable } from './rating-table';

/** An annotator's bias is shrunk as if they had also given this many unbiased ratings. */
const PRIOR_RATINGS = 5;
const TOLERANCE = 1e-3;
const MAX_ITERATIONS = 50;

/** How much higher than the others each annotator rates, and the ratings with that taken off. */
export function correctForBias(table: RatingTable): { biases: Float64Array; corrected: Float64Array } {
  const { raters, values, annotators } = table;
  const counts = new Float64Array(annotators.length).fill(PRIOR_RATINGS);
  for (const rater of raters) counts[rater]++;
  let biases: Float64Array = new Float64Array(annotators.length);

  for (let done = 0, moved = Infinity; moved > TOLERANCE && done < MAX_ITERATIONS; done++) {
    const next = excessOverMeans(table, biases).map((excess, annotator) => excess / counts[annotator]);
    moved = biases.reduce((most, bias, annotator) => Math.max(most, Math.abs(bias - next[annotator])), 0);
    biases = next;
  }
  return { biases, corrected: values.map((value, i) => value - biases[raters[i]]) };
}

/** For each annotator, the sum of their ratings less the terms' means, as these are with `biases` taken off. */
function excessOverMeans({ offsets, raters, values }: RatingTable, biases: Float64Array): Float64Array {
  const excess = new Float64Array(biases.length);
  for (let term = 0; term + 1 < offsets.length; term++) {
    const from = offsets[term];
    const to = offsets[term + 1];
    let sum = 0;
    for (let i = from; i < to; i++) sum += values[i] - biases[raters[i]];
    const mean = sum / (to - from);
    for (let i = from; i < to; i++) excess[raters[i]] += values[i] - mean;
  }
  return excess;
}

/** The variance assumed before any rating, and how many ratings' worth the pooled variance counts for each term. */
const PRIOR_VARIANCE = 4;
const POOLED_WEIGHT = 4;

/**
 * Each term's mean with its standard error. Two or three ratings say little about their own spread, so it is pulled
 * towards that of all terms; `degrees` is the freedom that results.
 */
export function estimateTerms(table: RatingTable, values: Float64Array) {
  const { means, squares } = termMoments(table, values);
  let within = PRIOR_VARIANCE;
  let freedom = 1;
  squares.forEach((sum, term) => {
    within += sum;
    freedom += Math.max(0, countOfRatings(table, term) - 1);
  });
  const degrees = (term: number) => countOfRatings(table, term) - 1 + POOLED_WEIGHT;
  const errors = squares.map((sum, term) =>
    Math.sqrt((sum + (POOLED_WEIGHT * within) / freedom) / degrees(term) / countOfRatings(table, term)),
  );
  return { means, squares, errors, degrees };
}
