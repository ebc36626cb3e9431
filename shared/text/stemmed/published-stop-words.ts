import lists from 'stopwords-iso' with { type: 'json' };
import { fold } from '../fold';

export const publishedStopWords = (code: string): Set<string> =>
  new Set((lists as Partial<Record<string, string[]>>)[code]?.map(fold));
