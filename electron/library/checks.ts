/** What a program may pass to the library, besides requests. */
import { z } from 'zod';
import { readOptions } from '#shared/formats/tables/read-options';

export const engineOptions = z.strictObject({
  ...readOptions.omit({ labels: true }).shape,
  language: z.string().optional(),
  cache: z.boolean().optional(),
  onWarning: z.custom((value) => typeof value === 'function', 'Invalid input: expected function').optional(),
});
export const texts = z.array(z.string());
export const document = z.object({
  id: z.string(),
  text: z.string(),
  title: z.string().optional(),
  date: z.iso.date().optional(),
  keyphrases: texts.optional(),
});
