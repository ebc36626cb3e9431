import { findTerm } from '../corpus/find-term';
import { onCorpus, type Handlers } from '../corpus/handlers';
import { linkTerms } from './link-terms';
import { neighbours } from './neighbours';
import type { graphRequests } from './requests';
import { sharedSentences } from './shared-sentences';

export const graphHandlers = {
  linkTerms: onCorpus(linkTerms),
  countTerms: onCorpus(({ corpus }, { terms }) => terms.map((term) => findTerm(corpus, term)?.places.length ?? 0)),
  findNeighbours: onCorpus(neighbours),
  sharedSentences: onCorpus(sharedSentences),
} satisfies Handlers<typeof graphRequests>;
