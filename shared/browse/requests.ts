import { z } from 'zod';
import { limit } from '../call-parts';
import { corpus } from '../corpus/corpus-ref';
import { matchEntry } from '../matcher/match-entry';

/** `entries` is the lexicon that holds the term. Without it, the term matches as its spelling says. */
const sought = z.object({ corpus, term: z.string(), entries: z.array(matchEntry).optional() });

export const browseRequests = {
  describeCorpus: z.object({ corpus }),
  listDocuments: z.object({
    corpus,
    query: z.string(),
    /** Only the documents with this value in one of their other columns. */
    where: z.object({ column: z.string(), value: z.string() }).optional(),
    offset: z.int().nonnegative(),
    limit,
  }),
  columnValues: z.object({ corpus, column: z.string(), containing: z.string().default(''), limit }),
  completeTerm: z.object({ corpus, prefix: z.string(), limit }),
  concordance: sought.extend({
    limit,
    /** `varied` puts full sentences first, spreads them over the documents and leaves out repeats. */
    order: z.enum(['corpus', 'varied']),
  }),
  termUsage: sought,
  /** `document` and `start` are as a concordance hit gives them. Without a term, all the entries are marked. */
  readDocument: sought.extend({
    document: z.int().nonnegative(),
    term: z.string().optional(),
    start: z.int().optional(),
  }),
};

export type BrowseRequest<Name extends keyof typeof browseRequests> = z.output<(typeof browseRequests)[Name]>;
