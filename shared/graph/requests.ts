import { z } from 'zod';
import { limit, terms } from '../call-parts';
import { contrasted, corpus } from '../corpus/corpus-ref';
import { MAX_NODES, RELATIONS } from './term-graph';

const relation = z.enum(RELATIONS);

export const graphRequests = {
  linkTerms: contrasted.extend({ relation, terms: terms.max(MAX_NODES), edgesPerTerm: limit.default(3) }),
  countTerms: z.object({ corpus, terms }),
  findNeighbours: contrasted.extend({ relation, term: z.string(), except: terms.default([]), limit }),
  sharedSentences: z.object({ corpus, terms: z.tuple([z.string(), z.string()]), limit }),
};

export type GraphRequest<Name extends keyof typeof graphRequests> = z.output<(typeof graphRequests)[Name]>;
