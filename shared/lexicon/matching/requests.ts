import { z } from 'zod';
import { limit } from '../../call-parts';
import { corpus } from '../../corpus/corpus-ref';
import { matchEntry } from '../../matcher/match-entry';

/** A lexicon, applied to a corpus. */
export const applied = z.object({ corpus, entries: z.array(matchEntry) });

export const matchingRequests = {
  matchReport: applied,
  /** An empty `category` stands for the terms that have none. */
  matchingDocuments: applied.extend({
    category: z.string().optional(),
    offset: z.int().nonnegative().default(0),
    limit,
  }),
  matchedForms: applied,
  entryForms: applied.extend({ term: z.string() }),
  termSenses: applied.extend({ term: z.string(), limit }),
  sampleMatches: applied.extend({ term: z.string(), size: limit, seed: z.int() }),
};

export type MatchingRequest<Name extends keyof typeof matchingRequests> = z.output<(typeof matchingRequests)[Name]>;
