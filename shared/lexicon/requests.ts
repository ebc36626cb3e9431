import { z } from 'zod';
import { limit, terms } from '../call-parts';
import { contrasted, corpus } from '../corpus/corpus-ref';
import { stopWordOptions } from './dske/stop-words';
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
    filter: suggestionFilter.default({}),
    limit,
  }),
};

export type LexiconRequest<Name extends keyof typeof lexiconRequests> = z.output<(typeof lexiconRequests)[Name]>;
