import { z } from 'zod';

export const sourceId = z.string().regex(/^[0-9a-f]{16,64}$/);

/** A corpus is its sources in order. Without a language, each document's is detected. With `titles`, each text starts with its title. */
export const corpus = z.object({
  sources: z.array(sourceId).min(1),
  language: z.string().optional(),
  titles: z.boolean().optional(),
  /** Spares the tagging, which is most of the reading, where terms are only matched or counted. */
  untagged: z.boolean().optional(),
});
export type CorpusRef = z.infer<typeof corpus>;

/** The user's own word vectors: an imported file in place of the bundled ones, and a larger corpus to train on. */
export const vectorChoice = z.object({ file: sourceId.optional(), trainOn: corpus.optional() });
export type VectorChoice = z.infer<typeof vectorChoice>;

/** A corpus and what its terms are measured against. */
export const contrasted = z.object({
  corpus,
  /** Without any, bundled general frequencies serve. */
  contrasts: z.array(corpus).default([]),
  vectors: vectorChoice.optional(),
});
