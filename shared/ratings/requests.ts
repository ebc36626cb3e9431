import { z } from 'zod';
import { terms } from '../call-parts';
import { corpus } from '../corpus/corpus-ref';
import type { RatingTable } from './analysis/rating-table';
import { goldRule } from './gold-rule';
import { rating } from './study';

const options = goldRule.extend({ exclude: terms, reverse: terms }).partial();

export const ratingRequests = {
  aggregate: options.extend({
    ratings: z.array(z.object({ term: z.string().min(1), annotator: z.string(), rating })).min(1),
  }),
  studyExamples: z.object({ corpus, term: z.string() }),
  analyseRatings: options.extend({ table: z.custom<RatingTable>((table) => table instanceof Object) }),
};
