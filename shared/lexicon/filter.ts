import { z } from 'zod';

export const PARTS_OF_SPEECH = ['noun', 'adjective', 'verb', 'adverb'] as const;

/** Narrows a ranking. It changes no score. */
export const suggestionFilter = z.object({
  /** Text that the term holds, in any letter case. */
  search: z.string().optional(),
  minWords: z.number().optional(),
  maxWords: z.number().optional(),
  /** The commonest one of the term, or of the last word of a phrase. */
  partOfSpeech: z.enum(PARTS_OF_SPEECH).optional(),
  minCount: z.number().optional(),
  maxCount: z.number().optional(),
  /** Only terms that are new or rising in the latest source. */
  rising: z.boolean().optional(),
});
export type SuggestionFilter = z.infer<typeof suggestionFilter>;
