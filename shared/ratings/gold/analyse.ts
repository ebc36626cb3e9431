import { aggregate, type Aggregate, type AggregateOptions } from '../analysis/aggregate';
import { pairwiseAgreement, type AnnotatorPair } from '../analysis/pairwise-agreement';
import type { RatingTable } from '../analysis/rating-table';

/** All that takes time to work out about a table. Adjudications and comments are added to it afterwards. */
export interface RatingAnalysis extends Aggregate {
  /** The ratings as they were given. */
  raw: RatingTable;
  pairs: AnnotatorPair[];
}

export function analyse(raw: RatingTable, options: AggregateOptions): RatingAnalysis {
  const result = aggregate(raw, options);
  return { ...result, raw, pairs: pairwiseAgreement(result.counted) };
}

export const ratingAnalysis = {
  name: 'analyseRatings',
  run: ({ table, ...options }: AggregateOptions & { table: RatingTable }) => analyse(table, options),
};
