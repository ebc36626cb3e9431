import { z } from 'zod';
import { limit, terms } from '../call-parts';
import { contrasted, corpus } from '../corpus/corpus-ref';
import { suggestionFilter } from '../lexicon/filter';

export const terminologyRequests = {
  listTerms: contrasted.omit({ vectors: true }).extend({
    accepted: terms.default([]),
    rejected: terms.default([]),
    filter: suggestionFilter.default({}),
    limit: limit.optional(),
    /** Whether to go on where the list stops being terms. */
    pastCut: z.boolean().default(false),
    /** Whether a concept has one row, and not one for each of its names. */
    grouped: z.boolean().default(false),
    /** Whether to do without the pretrained model, which takes some seconds to read a corpus's words. */
    quick: z.boolean().default(false),
  }),
  /** The spellings are an entry's term, and then its variants. */
  glossaryOffers: z.object({ corpus, spellings: terms }),
};

export type TerminologyRequest<Name extends keyof typeof terminologyRequests> = z.output<
  (typeof terminologyRequests)[Name]
>;
