import { countOfRatings, termMoments, type RatingTable } from './rating-table';

/** An annotator's bias is shrunk as if they had also given this many unbiased ratings. */
const PRIOR_RATINGS = 5;
const [TOLERANCE, MAX_ITERATIONS] = [1e-3, 50];

/** How much higher than the others each annotator rates, and the ratings with that taken off. */
export function correctForBias(table: RatingTable): { biases: Float64Array; corrected: Float64Array } {
  const { offsets, raters, values, annotators } = table;
  const counts = new Float64Array(annotators.length).fill(PRIOR_RATINGS);
  for (const rater of raters) counts[rater]++;
  const corrected = values.slice();
  let biases = new Float64Array(annotators.length);

  for (let done = 0, moved = Infinity; moved > TOLERANCE && done < MAX_ITERATIONS; done++) {
    const { means } = termMoments(table, corrected);
    const next = new Float64Array(annotators.length);
    for (let term = 0; term < means.length; term++) {
      for (let i = offsets[term]; i < offsets[term + 1]; i++)
        next[raters[i]] += (values[i] - means[term]) / counts[raters[i]];
    }
    for (let i = 0; i < values.length; i++) corrected[i] = values[i] - next[raters[i]];
    moved = biases.reduce((most, bias, annotator) => Math.max(most, Math.abs(bias - next[annotator])), 0);
    biases = next;
  }
  return { biases, corrected };
}

/** The variance assumed before any rating, and how many ratings' worth the pooled variance counts for each term. */
const [PRIOR_VARIANCE, POOLED_WEIGHT] = [4, 4];

/**
 * Each term's mean with its standard error. Two or three ratings say little about their own spread, so it is pulled
 * towards that of all terms; `degrees` is the freedom that results.
 */
export function estimateTerms(table: RatingTable, values: Float64Array) {
  const { means, squares } = termMoments(table, values);
  let [within, freedom] = [PRIOR_VARIANCE, 1];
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
