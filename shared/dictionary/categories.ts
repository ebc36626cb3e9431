import type { MatchEntry } from '../matcher/match-entry';

/** What the terms without a category are scored under. */
export const UNCATEGORISED = 'uncategorised';

/** A dictionary's categories in order of appearance, and each entry's places among them. */
export function categoriesIn(entries: readonly MatchEntry[]): { names: string[]; ofEntry: number[][] } {
  const lists = entries.map(({ categories = [] }) => (categories.length > 0 ? categories : [UNCATEGORISED]));
  const names = [...new Set(lists.flat())];
  return { names, ofEntry: lists.map((own) => own.map((name) => names.indexOf(name))) };
}

/** The place of the one highest value, or -1 if it is shared or not above `floor`. */
export function soleBest(values: readonly number[], floor = -Infinity): number {
  const most = Math.max(...values);
  return most > floor && values.indexOf(most) === values.lastIndexOf(most) ? values.indexOf(most) : -1;
}
