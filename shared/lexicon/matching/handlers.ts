import { onCorpus, type Handlers } from '../../corpus/handlers';
import { matchingDocuments } from './matching-documents';
import { matchReport } from './report';
import type { matchingRequests } from './requests';
import { sampleMatches } from './sample';

export const matchingHandlers = {
  matchReport: onCorpus(matchReport),
  matchingDocuments: onCorpus(matchingDocuments),
  sampleMatches: onCorpus(sampleMatches),
  matchedForms: onCorpus(async (context, { entries }) =>
    (await import('./matched-forms')).matchedForms(context, entries),
  ),
} satisfies Handlers<typeof matchingRequests>;
