import { onText, type Handlers } from '../../corpus/handlers';
import type { taggingRequests } from './requests';

export const taggingHandlers = {
  tagDocuments: onText(async (context, request) => (await import('./tagged-documents')).tagDocuments(context, request)),
} satisfies Handlers<typeof taggingRequests>;
