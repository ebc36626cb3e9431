import { z } from 'zod';
import { limit, terms } from '../call-parts';
import { corpus, vectorChoice } from '../corpus/corpus-ref';
import { model } from './model';

/** Keyphrases are sought in titles too. */
const titledCorpus = corpus.transform((ref) => ({ ...ref, titles: true }));

/** The right keyphrases of some documents. Without it, those that the documents carry. */
const gold = z.array(z.object({ document: z.int().nonnegative(), keyphrases: terms })).optional();

const extraction = z.object({
  corpus: titledCorpus,
  method: z.string().optional(),
  model: model.optional(),
  options: z.record(z.string(), z.unknown()).optional(),
  vectors: vectorChoice.optional(),
});

export const keyphraseRequests = {
  listKeyphraseMethods: z.object({}),
  extractKeyphrases: extraction.extend({
    /** Which documents, and how many keyphrases for each. */
    from: z.int().nonnegative(),
    count: limit,
    limit,
  }),
  sharedKeyphrases: extraction.extend({
    /** A column to count by, or `year`. */
    by: z.string().optional(),
    perDocument: limit.default(10),
    limit,
  }),
  trainKeyphrases: z.object({
    corpus: titledCorpus,
    method: z.string(),
    vectors: vectorChoice.optional(),
    gold,
    heldOutShare: z.number().min(0).lt(1),
    randomSeed: z.int(),
  }),
  ablateDbnFeatures: z.object({ corpus: titledCorpus, gold, randomSeed: z.int() }),
  /** Without `gold`, of the keyphrases that the documents carry. */
  datasetStatistics: z.object({ corpus: titledCorpus, gold }),
  ownKeyphrases: z.object({ corpus: titledCorpus }),
  readDocuments: z.object({ corpus: titledCorpus, documents: z.array(z.int().nonnegative()) }),
  /** Each is wanted by its fingerprint or its content. */
  locateDocuments: z.object({
    corpus: titledCorpus,
    wanted: z.array(z.union([z.number(), z.object({ title: z.string(), text: z.string() })])),
  }),
  placePhrases: z.object({ corpus: titledCorpus, gold: gold.unwrap() }),
};

export type KeyphraseRequest<Name extends keyof typeof keyphraseRequests> = z.output<(typeof keyphraseRequests)[Name]>;
