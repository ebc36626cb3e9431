import { correctForBias, estimateTerms } from './bias';
import { countOfRatings, type RatingTable } from './rating-table';

/** Every term gets at least this many ratings, and none is asked for more than this many. */
export const FIRST_ROUND_RATINGS = 2;
export const MOST_RATINGS = 7;
/** A term is settled when its mean is this many standard errors from the threshold: 90% sure of its side. */
const SETTLED = 1.28;

/** The terms that need one more rating: those whose bias-corrected mean could still fall on either side. */
export function termsInDoubt(
  table: RatingTable,
  threshold: number,
  corrected = correctForBias(table).corrected,
): number[] {
  const { means, errors } = estimateTerms(table, corrected);
  return table.terms
    .map((_, term) => term)
    .filter((term) => {
      const count = countOfRatings(table, term);
      return (
        count < FIRST_ROUND_RATINGS ||
        (count < MOST_RATINGS && Math.abs(means[term] - threshold) < SETTLED * errors[term])
      );
    });
}
