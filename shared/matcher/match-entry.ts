import { z } from 'zod';
import { matching } from './matching';

const list = z.array(z.string()).readonly().optional();

/** What matching needs of an entry. What is not set is left out, which keeps a big lexicon quick to send. */
export const matchEntry = matching.partial().extend({
  term: z.string(),
  variants: list,
  exceptions: list,
  droppedForms: list,
  categories: list,
  weight: z.number().optional(),
  contextual: z.boolean().optional(),
  /** The keys of hits that were marked wrong, whose like is dropped too, and of those that were marked to be kept. */
  marks: z.object({ wrong: z.array(z.string()), kept: z.array(z.string()) }).optional(),
});
export type MatchEntry = z.infer<typeof matchEntry>;
