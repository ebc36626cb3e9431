import { spellingsOf, type Contents } from './entry';

const indexes = new WeakMap<Contents['entries'], Map<string, string>>();

/** The term or variant that differs from `typed` in letter case at most. */
export function knownSpelling({ entries }: Contents, typed: string): string | undefined {
  if (entries.has(typed)) return typed;
  let index = indexes.get(entries);
  if (!index) {
    indexes.set(entries, (index = new Map<string, string>()));
    for (const entry of entries.values())
      for (const spelling of spellingsOf(entry)) index.set(spelling.toLowerCase(), spelling);
  }
  return index.get(typed.toLowerCase());
}
