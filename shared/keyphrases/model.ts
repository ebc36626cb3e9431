import { z } from 'zod';
import { parseVersioned } from '../formats/versioned';

const [FORMAT, VERSION] = ['lexloom-keyphrase-model', 1] as const;

/** What `train` makes. Only its method knows the shape of its parameters. */
export const model = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  method: z.string(),
  language: z.string(),
  parameters: z.unknown(),
});
export type Model = z.infer<typeof model>;

export const newModel = (method: string, language: string, parameters: unknown): Model => ({
  format: FORMAT,
  version: VERSION,
  method,
  language,
  parameters,
});

/** `name` is what messages call the file. */
export const parseModel = (text: string, name: string): Model =>
  parseVersioned(text, name, { format: FORMAT, version: VERSION, noun: 'model', schema: model });
