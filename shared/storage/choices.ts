import { z } from 'zod';
import { settings, subject } from './comparison-records';

/** What was last chosen on a project's screens. Each id may name something that has since been deleted. */
export const choices = z
  .object({
    lexicon: z.string(),
    study: z.string(),
    /** The model whose details are shown. */
    model: z.string(),
    /** The method or model that ranks keyphrases. */
    keyphraseRanker: z.string(),
    /** The place in the corpus of the document under review. */
    keyphraseDocument: z.int().nonnegative(),
    /** What annotators have typed about terms that they have not rated yet, by assignment and place. */
    commentDrafts: z.record(z.string(), z.string()),
    comparisonSubject: subject,
    lexiconComparison: z.string(),
    keyphrasesComparison: z.string(),
    lexiconSettings: settings,
    keyphrasesSettings: settings,
  })
  .partial();

export type Choices = z.infer<typeof choices>;
