import { z } from 'zod';
import { parseVersioned } from '../formats/versioned';

const [FORMAT, VERSION] = ['lexloom-keyphrase-model', 1] as const;

/** What `train` makes. Only its method knows the shape of its parameters. */
export const model = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  method: z.string(),
  language: z.string(),
  /** The fingerprints of its training documents. */
  learnedFrom: z.array(z.string()),
  parameters: z.unknown(),
});
export type Model = z.infer<typeof model>;

export const newModel = (content: Omit<Model, 'format' | 'version'>): Model => ({
  format: FORMAT,
  version: VERSION,
  ...content,
});

/** `name` is what messages call the file. */
export const parseModel = (text: string, name: string): Model =>
  parseVersioned(text, name, { format: FORMAT, version: VERSION, noun: 'model', schema: model });
