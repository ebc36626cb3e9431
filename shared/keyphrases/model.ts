import { z } from 'zod';
import { parseVersioned } from '../files/versioned';
import { named, statistic } from '../record-parts';
import { hashWords, listedVectors } from './bilstm/hashed-words';

const FORMAT = 'lexloom-keyphrase-model';
const VERSION = 2;

/** What `train` makes. Only its method knows the shape of its parameters. */
export const model = z.object({
  format: z.literal(FORMAT),
  version: z.literal([1, VERSION]),
  method: z.string(),
  language: z.string(),
  /** The content hashes of its training documents. */
  learnedFrom: z.array(z.string()),
  parameters: z.unknown(),
});
export type Model = z.infer<typeof model>;

const training = z.object({
  /** Documents learned from. */
  documents: z.int(),
  /** After each epoch or round. */
  losses: z.array(z.number()),
  /** F1 of the first ten against all keyphrases, averaged over the documents that were held out, if any were. */
  heldOut: z.object({ documents: z.int(), f1: statistic }).optional(),
});
export type TrainingResult = z.infer<typeof training> & { model: Model };

/** A model in a project. One that was loaded from a file has no `training`. */
export const modelRecord = named.extend({
  model,
  training: training.extend({ goldSet: z.string(), randomSeed: z.number().optional() }).optional(),
});

export const newModel = (content: Omit<Model, 'format' | 'version'>): Model => ({
  format: FORMAT,
  version: VERSION,
  ...content,
});

/** Without parameters, a method would rank with its bundled model under this one's name. */
const modelFile = model.extend({ parameters: z.looseObject({}) });
const listingWords = z.looseObject({ vectors: listedVectors });

/** A model of version 1 may list words of its corpus. Hashed, they give the same results. */
export function withoutWords(saved: Model): Model {
  const listing = listingWords.safeParse(saved.parameters).data;
  return listing
    ? { ...saved, version: VERSION, parameters: { ...listing, vectors: hashWords(listing.vectors) } }
    : saved;
}

/** `name` is what messages call the file. */
export const parseModel = (text: string, name: string): Model =>
  withoutWords(parseVersioned(text, name, { format: FORMAT, version: VERSION, noun: 'model', schema: modelFile }));

export const writeModel = (saved: Model): string => JSON.stringify(withoutWords(saved));
