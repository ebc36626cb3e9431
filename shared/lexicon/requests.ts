import { z } from 'zod';
import { limit, terms } from '../call-parts';
import { contrasted, corpus } from '../corpus/corpus-ref';
import { stopWordOptions } from './dske/stop-words';
import { ORDERS } from './editing/entry';
import { suggestionFilter } from './filter';

export const lexiconRequests = {
  listMethods: z.object({}),
  suggestSeeds: contrasted.extend({ limit }),
  explain: contrasted.extend({ seeds: terms, accepted: terms.default([]), terms }),
  /** The stop words of `la-dske`, which takes the same options. */
  listStopWords: z.object({ corpus, contrasts: z.array(corpus), options: stopWordOptions.prefault({}) }),
  expand: contrasted.extend({
    seeds: terms,
    accepted: terms.default([]),
    rejected: terms.default([]),
    method: z.string().default('default'),
    /** The method's own options, which it checks itself. */
    options: z.record(z.string(), z.unknown()).default({}),
    /** Which of the seeds and accepted terms are in which category. Those that have seeds are grown together. */
    categories: z.array(z.object({ name: z.string(), terms })).default([]),
    /** A column whose values name those categories. */
    labels: z.string().optional(),
    order: z.enum(ORDERS).default('likeliest'),
    filter: suggestionFilter.default({}),
    limit,
  }),
};

export type LexiconRequest<Name extends keyof typeof lexiconRequests> = z.output<(typeof lexiconRequests)[Name]>;
