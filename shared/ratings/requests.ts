import { z } from 'zod';
import { terms } from '../call-parts';
import { corpus } from '../corpus/corpus-ref';
import { matchEntry } from '../matcher/match-entry';
import type { RatingTable } from './analysis/rating-table';
import { MOST_CANDIDATES } from './candidates';
import type { ChoiceTable } from './choice-table';
import { goldRule } from './gold-rule';
import { LABEL_RULES } from './kinds';
import { rating } from './study';

const options = goldRule.extend({ exclude: terms, reverse: terms }).partial();
const sample = z.object({ corpus, size: z.int().min(1).max(MOST_CANDIDATES), seed: z.int() });

export const ratingRequests = {
  aggregate: options.extend({
    ratings: z.array(z.object({ term: z.string().min(1), annotator: z.string(), rating })).min(1),
  }),
  studyExamples: z.object({ corpus, term: z.string() }),
  sampleStudyDocuments: sample,
  sampleStudyHits: sample.extend({ entries: z.array(matchEntry) }),
  analyseChoices: z.object({
    table: z.custom<ChoiceTable>((table) => table instanceof Object),
    exclude: terms.optional(),
    reverse: terms.optional(),
    labelRule: z.enum(LABEL_RULES).optional(),
  }),
  analyseRatings: options.extend({ table: z.custom<RatingTable>((table) => table instanceof Object) }),
};
