import { z } from 'zod';
import { terms } from '../call-parts';
import { model } from '../keyphrases/model';

/** Resampling takes time in proportion. */
export const MAX_CUTOFF = 10_000;

/** Another tool's terms, best first. */
export const ranking = z.object({ name: z.string(), terms });
const predicted = z.object({ id: z.string(), keyphrases: terms });
/** Another tool's keyphrases, best first, by the documents' own ids. */
export const prediction = z.object({ name: z.string(), documents: z.array(predicted) });
export type ImportedPrediction = z.infer<typeof prediction>;

/** All that a comparison takes besides its documents and vectors. An analysis reads what concerns it. */
export const comparisonOptions = z.object({
  /** Without any, all the methods of the analysis's subject. The papers' analyses choose their own. */
  methods: terms.optional(),
  /** Each lexicon method's own options, by its id. */
  methodOptions: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
  /** Without any, 40, 60 and 80 for a lexicon, and 5, 10 and 15 for keyphrases. */
  cutoffs: z.array(z.int().positive().max(MAX_CUTOFF)).min(1).optional(),
  matching: z.enum(['stemmed', 'exact']).default('stemmed'),
  randomSeed: z.int().default(1),

  seeds: terms.default([]),
  gold: terms.default([]),
  /** All the terms that were judged. With them, any other is unrated; without, any other is wrong. */
  rated: terms.optional(),
  /** Scores the seeds like any other term, as the DSKE papers do. */
  keepSeeds: z.boolean().default(false),
  rankings: z.array(ranking).default([]),
  /** After how many iterations the stopped DSKE stops. */
  iterations: z.int().nonnegative().default(1),
  /** Whose neighbours are plotted. Without one, the first seed's. */
  word: z.string().optional(),

  /** The right keyphrases, by each document's place in the corpus. Without them, those that the documents carry. */
  documents: z
    .array(z.object({ document: z.int().nonnegative(), keyphrases: terms, rated: terms.optional() }))
    .optional(),
  models: z.array(z.object({ name: z.string(), model })).default([]),
  predictions: z.array(prediction).default([]),
});
export type ComparisonOptions = z.infer<typeof comparisonOptions>;

export const DEFAULT_CUTOFFS = { lexicon: [40, 60, 80], keyphrases: [5, 10, 15] };
