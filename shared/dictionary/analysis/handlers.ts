import { onCorpus, type Handlers } from '../../corpus/handlers';
import type { analysisRequests } from './requests';

export const analysisHandlers = {
  categoryRates: onCorpus(async (context, request) => (await import('./rates')).categoryRates(context, request)),
  drivingTerms: onCorpus(async (context, request) => (await import('./driving-terms')).drivingTerms(context, request)),
  listHits: onCorpus(async (context, request) => (await import('./lines')).listHits(context, request)),
  listScores: onCorpus(async (context, request) => (await import('./all-scores')).listScores(context, request)),
  validateDictionary: onCorpus(async (context, request) =>
    (await import('./validate')).validateDictionary(context, request),
  ),
  listValidated: onCorpus(async (context, request) => (await import('./lines')).listValidated(context, request)),
  dictionaryCard: onCorpus(async (context, request) => (await import('./card')).dictionaryCard(context, request)),
} satisfies Handlers<typeof analysisRequests>;
