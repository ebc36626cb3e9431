import { z } from 'zod';
import { applied } from '../../lexicon/matching/requests';
import { TAGGED_FORMAT_IDS } from './format-ids';

export const taggingRequests = {
  /** With `unmatched`, documents without a match are written too. */
  tagDocuments: applied.extend({
    format: z.enum(TAGGED_FORMAT_IDS),
    unmatched: z.boolean().default(false),
    from: z.int().nonnegative().default(0),
  }),
};

export type TaggingRequest<Name extends keyof typeof taggingRequests> = z.output<(typeof taggingRequests)[Name]>;
