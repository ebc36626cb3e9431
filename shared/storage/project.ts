import { z } from 'zod';
import { settings, subject } from '../evaluation/comparison-records';
import { named, storedId, texts } from '../record-parts';

const methodOptions = z.record(z.string(), z.record(z.string(), z.unknown()));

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
    /** By method, the options that differ from its defaults. */
    lexiconOptions: methodOptions,
    keyphrasesOptions: methodOptions,
    comparisonSubject: subject,
    lexiconComparison: z.string(),
    keyphrasesComparison: z.string(),
    lexiconSettings: settings,
    keyphrasesSettings: settings,
  })
  .partial();

export type Choices = z.infer<typeof choices>;

/** `id` is a hash of the file, which `expand` takes as `vectors.file`. */
const importedVectors = z.object({ id: storedId, name: z.string(), words: z.int(), dimensions: z.int() });
export type ImportedVectors = z.infer<typeof importedVectors>;

export const projectRecord = named.extend({
  /** An ISO 639-1 code that overrides the detected language of the corpus. */
  language: z.string().optional(),
  /** Word vectors in place of the bundled ones. */
  vectors: importedVectors.optional(),
  /** The user's changes to the statistical stop words. */
  stopWords: z.object({ addStopWords: texts, removeStopWords: texts }).optional(),
  /** Shown in place of the examples, which stay blurred until they are asked for. */
  contentNotice: z.string().optional(),
  choices: choices.optional(),
});
