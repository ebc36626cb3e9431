import { z } from 'zod';
import { terms } from '../call-parts';
import { corpus } from '../corpus/corpus-ref';
import type { RatingTable } from './analysis/rating-table';
import { AVERAGES } from './gold-rule';
import { TOP_RATING } from './study';

const rating = z.number().min(0).max(TOP_RATING);
const options = z.object({ average: z.enum(AVERAGES), threshold: rating, exclude: terms, reverse: terms }).partial();

export const ratingRequests = {
  aggregate: options.extend({
    ratings: z.array(z.object({ term: z.string().min(1), annotator: z.string(), rating })).min(1),
  }),
  studyExamples: z.object({ corpus, term: z.string() }),
  analyseRatings: options.extend({ table: z.custom<RatingTable>((table) => table instanceof Object) }),
};
