import { onText, type Handlers } from '../../corpus/handlers';
import { entryForms, matchedForms } from './matched-forms';
import { matchingDocuments } from './matching-documents';
import { matchReport } from './report';
import type { matchingRequests } from './requests';
import { sampleMatches } from './sample';

export const matchingHandlers = {
  matchReport: onText(matchReport),
  matchingDocuments: onText(matchingDocuments),
  termSenses: onText(async (context, request) => (await import('./term-senses')).termSenses(context, request)),
  sampleMatches: onText(sampleMatches),
  matchedForms: onText(matchedForms),
  entryForms: onText(entryForms),
} satisfies Handlers<typeof matchingRequests>;
