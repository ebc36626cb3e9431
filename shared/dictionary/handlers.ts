import { onText, type Handlers } from '../corpus/handlers';
import type { dictionaryRequests } from './requests';

export const dictionaryHandlers = {
  growCategories: onText(async (context, request) => (await import('./grow')).growCategories(context, request)),
  scoreDocuments: onText(async (context, request) => (await import('./score')).scoreDocuments(context, request)),
} satisfies Handlers<typeof dictionaryRequests>;
