import { onCorpus, type Handlers } from '../corpus/handlers';
import { linkTerms } from './link-terms';
import { neighbours } from './neighbours';
import type { graphRequests } from './requests';
import { sharedSentences } from './shared-sentences';

export const graphHandlers = {
  linkTerms: onCorpus(linkTerms),
  findNeighbours: onCorpus(neighbours),
  sharedSentences: onCorpus(sharedSentences),
} satisfies Handlers<typeof graphRequests>;
