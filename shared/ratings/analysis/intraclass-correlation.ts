/** Shrout and Fleiss's ICC(2,1) and ICC(2,k): two-way random effects, absolute agreement. */
import { sum } from 'd3-array';
import { countOfRatings, termMoments, type RatingTable } from './rating-table';
import { NEGLIGIBLE, NO_OVERLAP, NO_VARIATION, type Statistic } from './statistic';

const INCOMPLETE: Statistic = { value: null, reason: 'It needs every annotator to have rated every term.' };
const TOO_FEW: Statistic = { value: null, reason: 'It needs at least two terms that differ.' };
const NO_VARIANCE: Statistic = {
  value: null,
  reason: 'The annotators disagree so much that the variance it divides by is estimated at zero or less.',
};

export function intraclassCorrelation(table: RatingTable): { single: Statistic; average: Statistic } {
  const both = (statistic: Statistic) => ({ single: statistic, average: statistic });
  const rated = table.terms.map((_, term) => term).filter((term) => countOfRatings(table, term) > 0);
  const annotatorSums = new Map<number, number>();
  table.raters.forEach((rater, i) => annotatorSums.set(rater, (annotatorSums.get(rater) ?? 0) + table.values[i]));
  const n = rated.length;
  const k = annotatorSums.size;
  if (table.values.length === n) return both(NO_OVERLAP);
  if (table.values.length !== n * k) return both(INCOMPLETE);

  const { means, squares } = termMoments(table);
  const grand = sum(table.values) / (n * k);
  const betweenTerms = k * sum(rated, (term) => (means[term] - grand) ** 2);
  const betweenAnnotators = n * sum(annotatorSums.values(), (total) => (total / n - grand) ** 2);
  const within = sum(squares);
  if (betweenTerms + within < NEGLIGIBLE) return both(NO_VARIATION);
  if (n < 2) return both(TOO_FEW);

  const rows = betweenTerms / (n - 1);
  const columns = betweenAnnotators / (k - 1);
  const error = (within - betweenAnnotators) / ((n - 1) * (k - 1));
  const over = (denominator: number) =>
    denominator > NEGLIGIBLE ? { value: (rows - error) / denominator } : NO_VARIANCE;
  return {
    single: over(rows + (k - 1) * error + (k * (columns - error)) / n),
    average: over(rows + (columns - error) / n),
  };
}
