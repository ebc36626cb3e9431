import { z } from 'zod';

/** How an entry matches. Under `auto`, its spelling decides. */
export const matching = z.object({
  /** `auto`: a base form matches its inflections, and an inflected term only itself. */
  forms: z.enum(['auto', 'all', 'written']),
  /** `auto`: an acronym keeps its capitals. With all forms, only one that is spelled like a stop word does. */
  letterCase: z.enum(['auto', 'any', 'exact']),
  /** `auto`: inside words in a script without spaces, and whole words in any other. */
  extent: z.enum(['auto', 'word', 'inside']),
});
export type Matching = z.infer<typeof matching>;
export const MATCHING_FIELDS = matching.keyof().options;

export const BY_SPELLING: Matching = { forms: 'auto', letterCase: 'auto', extent: 'auto' };
/** For a term that the corpus suggested, which stands for a word however it is written. */
export const AS_SUGGESTED: Matching = { ...BY_SPELLING, forms: 'all' };
/** For an entry that was stored before entries said how they match. */
export const AS_IN_VERSION_1: Matching = { ...AS_SUGGESTED, letterCase: 'any' };

const ACRONYM = /^(?=(?:\P{L}*\p{Lu}){2})(?:\P{L}*\p{Lu}){2,6}\P{L}*s?$/u;
/** Fewer terms in capitals than this are taken for acronyms, if they look it. */
const FEW_ACRONYMS = 4;

/** Two to six capitals, perhaps with marks and a plural's s: WHO, AT&T, NGOs. */
export const isAcronym = (word: string): boolean => ACRONYM.test(word);

/** Whether capitals are only the style of these words or terms, so that they mark no acronym. */
export function isAllCapitals(texts: readonly string[]): boolean {
  if (texts.some((text) => /\p{Ll}/u.test(text))) return false;
  const cased = texts.filter((text) => /\p{Lu}/u.test(text));
  return cased.length >= FEW_ACRONYMS || cased.some((text) => /\p{Lu}{7}/u.test(text));
}

/** How the terms of a list match where it does not say. */
export const matchingOfList = (terms: readonly string[]): Matching =>
  isAllCapitals(terms) ? { ...BY_SPELLING, letterCase: 'any' } : BY_SPELLING;
