import { z } from 'zod';
import type { Entry } from '../editing/entry';
import { isInLexicon } from '../editing/events';

const list = z.array(z.string()).readonly().optional();

/** What matching needs of an entry. What is not set is left out, which keeps a big lexicon quick to send. */
export const matchEntry = z.object({
  term: z.string(),
  variants: list,
  exceptions: list,
  categories: list,
  weight: z.number().optional(),
  contextual: z.boolean().optional(),
});
export type MatchEntry = z.infer<typeof matchEntry>;

/** The seeds and accepted terms among some entries. */
export function entriesToMatch(entries: Iterable<Entry>): MatchEntry[] {
  return [...entries]
    .filter(({ status }) => isInLexicon(status))
    .map(({ term, variants, exceptions, categories, weight, contextual }) => ({
      term,
      ...(variants.length > 0 && { variants }),
      ...(exceptions.length > 0 && { exceptions }),
      ...(categories.length > 0 && { categories }),
      ...(weight !== null && { weight }),
      ...(contextual && { contextual }),
    }));
}
