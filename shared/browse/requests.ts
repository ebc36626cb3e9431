import { z } from 'zod';
import { limit } from '../call-parts';
import { corpus } from '../corpus/corpus-ref';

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
  concordance: z.object({
    corpus,
    term: z.string(),
    limit,
    /** `varied` puts full sentences first, spreads them over the documents and leaves out repeats. */
    order: z.enum(['corpus', 'varied']),
  }),
  termUsage: z.object({ corpus, term: z.string() }),
  /** `document` and `start` are as a concordance hit gives them. */
  readDocument: z.object({
    corpus,
    document: z.int().nonnegative(),
    term: z.string().optional(),
    start: z.int().optional(),
  }),
};

export type BrowseRequest<Name extends keyof typeof browseRequests> = z.output<(typeof browseRequests)[Name]>;
