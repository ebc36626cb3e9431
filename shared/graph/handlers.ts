import { findTerm } from '../corpus/find-term';
import { onSample, onText, type Handlers } from '../corpus/handlers';
import { linkTerms } from './link-terms';
import { neighbours } from './neighbours';
import type { graphRequests } from './requests';
import { sharedSentences } from './shared-sentences';

export const graphHandlers = {
  linkTerms: onText(linkTerms),
  countTerms: onText(({ corpus }, { terms }) => terms.map((term) => findTerm(corpus, term)?.places.length ?? 0)),
  findNeighbours: onSample(neighbours),
  sharedSentences: onText(sharedSentences),
} satisfies Handlers<typeof graphRequests>;
