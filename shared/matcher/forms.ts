import { greatest, groups, sum } from 'd3-array';
import type { Matches } from './matches';
import { formAt, type Tokenised } from './tokenised';

export interface TermCount {
  term: string;
  count: number;
}

/** The forms of some matches, commonest first. Each is in small letters if it is ever written so. */
export function countForms(text: Tokenised, { count, at }: Matches): TermCount[] {
  const counts = new Map<string, number>();
  for (let match = 0; match < count; match++) {
    const form = formAt(text, at(match));
    counts.set(form, (counts.get(form) ?? 0) + 1);
  }
  return groups(counts.keys(), (form) => form.toLowerCase())
    .map(([small, own]) => ({
      term: counts.has(small) ? small : (greatest(own, (form) => counts.get(form)) ?? small),
      count: sum(own, (form) => counts.get(form)),
    }))
    .sort((a, b) => b.count - a.count);
}
