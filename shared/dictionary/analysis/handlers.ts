import { onText, type Handlers } from '../../corpus/handlers';
import type { analysisRequests } from './requests';

export const analysisHandlers = {
  categoryRates: onText(async (context, request) => (await import('./rates')).categoryRates(context, request)),
  drivingTerms: onText(async (context, request) => (await import('./driving-terms')).drivingTerms(context, request)),
  listHits: onText(async (context, request) => (await import('./lines')).listHits(context, request)),
  listScores: onText(async (context, request) => (await import('./all-scores')).listScores(context, request)),
  validateDictionary: onText(async (context, request) =>
    (await import('./validate')).validateDictionary(context, request),
  ),
  listValidated: onText(async (context, request) => (await import('./lines')).listValidated(context, request)),
  dictionaryCard: onText(async (context, request) => (await import('./card')).dictionaryCard(context, request)),
} satisfies Handlers<typeof analysisRequests>;
