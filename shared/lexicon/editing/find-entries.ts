import { hasStars } from '../../text/stars';
import { fold } from '../../text/fold';
import type { Entry } from './entry';

export const TRAITS = {
  uncategorised: { label: 'No category', has: (entry: Entry) => entry.categories.length === 0 },
  contextual: { label: 'Depends on context', has: (entry: Entry) => entry.contextual },
  weighted: { label: 'Has a weight', has: (entry: Entry) => entry.weight !== null },
  variants: { label: 'Has variants', has: (entry: Entry) => entry.variants.length > 0 },
  exceptions: { label: 'Has exceptions', has: (entry: Entry) => entry.exceptions.length > 0 },
  noted: { label: 'Has a note', has: (entry: Entry) => entry.note !== '' },
  dropped: { label: 'Has dropped forms', has: (entry: Entry) => entry.droppedForms.length > 0 },
  wildcard: { label: 'Wildcard', has: ({ term, variants }: Entry) => hasStars(term) || variants.some(hasStars) },
};
export type Trait = keyof typeof TRAITS;

export interface EntryFilter {
  /** Text in the term, a variant, an exception or the note. */
  search: string;
  category?: string;
  trait?: Trait;
}

const texts = new WeakMap<Entry, string>();

function textOf(entry: Entry): string {
  let text = texts.get(entry);
  text ??= [entry.term, ...entry.variants, ...entry.exceptions, entry.note].map(fold).join('\n');
  texts.set(entry, text);
  return text;
}

export function filterEntries(entries: readonly Entry[], { search, category, trait }: EntryFilter): Entry[] {
  const wanted = fold(search.trim());
  return entries.filter(
    (entry) =>
      (category === undefined || entry.categories.includes(category)) &&
      (trait === undefined || TRAITS[trait].has(entry)) &&
      (wanted === '' || textOf(entry).includes(wanted)),
  );
}

/** An entry without the field goes last in either direction. */
const SORT_KEYS = {
  term: (entry: Entry) => entry.term.toLowerCase(),
  categories: (entry: Entry) => entry.categories.at(0)?.toLowerCase(),
  weight: (entry: Entry) => entry.weight ?? undefined,
  time: (entry: Entry) => entry.time,
};
export type SortKey = keyof typeof SORT_KEYS;

export function sortEntries(entries: readonly Entry[], by: SortKey, descending: boolean): Entry[] {
  const keys = entries.map<string | number | undefined>(SORT_KEYS[by]);
  const sign = descending ? -1 : 1;
  return Array.from(entries.keys())
    .sort((i, j) => {
      const a = keys[i];
      const b = keys[j];
      if (a === b) return sign * (i - j);
      return a === undefined ? 1 : b === undefined ? -1 : a < b ? -sign : sign;
    })
    .map((i) => entries[i]);
}
