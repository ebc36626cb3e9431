import { onCorpus, type Handlers } from '../corpus/handlers';
import { glossaryOffers } from './glossary-offers';
import { listTerms } from './list-terms';
import type { terminologyRequests } from './requests';

export const terminologyHandlers = {
  listTerms: onCorpus(listTerms),
  glossaryOffers: onCorpus(glossaryOffers),
} satisfies Handlers<typeof terminologyRequests>;
