import { median } from 'd3-array';
import jStat from 'jstat';
import type { GoldRule } from '../gold-rule';
import { TOP_RATING } from '../sheet';
import { estimateTerms } from './bias';
import { countOfRatings, termMoments, type RatingTable } from './rating-table';
import { NEGLIGIBLE, type Interval } from './statistic';

export interface TermVerdict {
  term: string;
  ratings: number;
  /** These are `null` until someone has rated the term. `score` is the average that the rule names. */
  mean: number | null;
  score: number | null;
  /** A 95% confidence interval of the mean, or of the corrected mean if the rule uses that. */
  interval: Interval | null;
  /** 0 when all ratings are on one side of the threshold; higher the more evenly and widely they split. */
  dispute: number;
  gold: boolean;
}

/** A verdict for each term, in the table's order. `corrected` are the ratings less each annotator's bias. */
export function judgeTerms(
  table: RatingTable,
  corrected: Float64Array,
  { average, threshold }: GoldRule,
): TermVerdict[] {
  const plain = termMoments(table);
  const { means, errors, degrees } = estimateTerms(table, average === 'corrected-mean' ? corrected : table.values);
  const quantiles: number[] = [];
  const onScale = (value: number) => Math.max(0, Math.min(TOP_RATING, value));

  return table.terms.map((name, term) => {
    const count = countOfRatings(table, term);
    if (count === 0)
      return { term: name, ratings: 0, mean: null, score: null, interval: null, dispute: 0, gold: false };
    const values = table.values.subarray(table.offsets[term], table.offsets[term + 1]);
    const score = average === 'median' ? (median(values) ?? 0) : onScale(means[term]);
    const margin = (quantiles[degrees(term)] ??= jStat.studentt.inv(0.975, degrees(term))) * errors[term];
    const above = values.reduce((sum, value) => sum + Number(value > threshold), 0) / count;
    return {
      term: name,
      ratings: count,
      mean: plain.means[term],
      score,
      interval: [onScale(means[term] - margin), onScale(means[term] + margin)],
      dispute: 4 * above * (1 - above) * Math.sqrt(plain.squares[term] / count),
      // Decimals such as 4.9 and 5.1 must not pass by a rounding error.
      gold: score > threshold + NEGLIGIBLE,
    };
  });
}
