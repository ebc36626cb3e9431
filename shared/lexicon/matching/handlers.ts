import { onCorpus, type Handlers } from '../../corpus/handlers';
import { entryForms, matchedForms } from './matched-forms';
import { matchingDocuments } from './matching-documents';
import { matchReport } from './report';
import type { matchingRequests } from './requests';
import { sampleMatches } from './sample';

export const matchingHandlers = {
  matchReport: onCorpus(matchReport),
  matchingDocuments: onCorpus(matchingDocuments),
  termSenses: onCorpus(async (context, request) => (await import('./term-senses')).termSenses(context, request)),
  sampleMatches: onCorpus(sampleMatches),
  matchedForms: onCorpus(matchedForms),
  entryForms: onCorpus(entryForms),
} satisfies Handlers<typeof matchingRequests>;
