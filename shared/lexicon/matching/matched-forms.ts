import type { Context } from '../../corpus/derive';
import { matchLexicon, patternAt } from './match';
import type { MatchEntry } from './match-entry';

/** For each entry, the different ways in which the corpus writes its matches, in lower case. */
export async function matchedForms(context: Context, entries: MatchEntry[]): Promise<string[][]> {
  const { tokens, forms } = context.corpus;
  const matches = await matchLexicon(context, entries);
  const found = entries.map(() => new Set<string>());
  matches.places.forEach((place, match) => {
    const { entry, length } = patternAt(matches, match);
    const words = Array.from(tokens.forms.subarray(place, place + length), (form) => forms.texts[form]);
    found[entry].add(words.join(' ').toLowerCase());
  });
  return found.map((written) => [...written].sort());
}
