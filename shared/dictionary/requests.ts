import { z } from 'zod';
import { limit, terms } from '../call-parts';
import { corpus, vectorChoice } from '../corpus/corpus-ref';
import { matchEntry } from '../matcher/match-entry';

/** `best` is by meaning wherever there is the pretrained model or there are general vectors. */
export const SCORINGS = ['best', 'counts', 'meaning'] as const;

const dictionary = z.object({ corpus, entries: z.array(matchEntry).min(1), vectors: vectorChoice.optional() });

export const dictionaryRequests = {
  growCategories: dictionary.extend({ rejected: terms.default([]), limit }),
  scoreDocuments: dictionary.extend({
    by: z.enum(SCORINGS).default('best'),
    countNegated: z.boolean().default(false),
    /** The terms that no person chose. They say less of what their category means. */
    automatic: terms.default([]),
    from: z.int().nonnegative().default(0),
    count: limit,
  }),
};

export type DictionaryRequest<Name extends keyof typeof dictionaryRequests> = z.output<
  (typeof dictionaryRequests)[Name]
>;
