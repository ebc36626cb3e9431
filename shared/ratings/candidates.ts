import { UserError } from '../user-error';
import type { Study, StudyItem } from './study';

export const MOST_CANDIDATES = 20_000;

/** What a study is made from. Another screen can hand these to the study dialog. */
export type StudyCandidates = Pick<Study, 'origin' | 'items' | 'documents'>;

/** Terms that are shown to annotators but do not count. */
export interface Controls {
  practice: string[];
  high: string[];
  low: string[];
}

export const newItem = (term: string): StudyItem => ({ id: crypto.randomUUID(), term, examples: [] });

/** Each term of the rankings once, with its rank in every one that has it. */
export function poolRankings(rankings: { method: string; terms: string[] }[]): StudyItem[] {
  const pool = new Map<string, StudyItem>();
  for (const { method, terms } of rankings) {
    terms.forEach((term, place) => {
      const item = pool.get(term.toLowerCase()) ?? newItem(term);
      pool.set(term.toLowerCase(), { ...item, ranks: { [method]: place + 1, ...item.ranks } });
    });
  }
  return [...pool.values()];
}

/** A term has one role: a candidate that is named for practice or as a check is a candidate no more. */
export function castItems(candidates: StudyItem[], controls: Controls): Pick<Study, 'items' | 'practice' | 'checks'> {
  const named = [...controls.practice, ...controls.high, ...controls.low].map((term) => term.toLowerCase());
  const twice = named.find((term, place) => named.indexOf(term) < place);
  if (twice) throw new UserError(`“${twice}” is in two of the lists of practice and check items. Keep it in one.`);

  const items = candidates.filter(({ term }) => !named.includes(term.toLowerCase()));
  if (items.length === 0) throw new UserError('There are no terms to rate, apart from any practice and check items.');
  if (items.length > MOST_CANDIDATES) {
    throw new UserError(`A study takes up to ${MOST_CANDIDATES.toLocaleString('en')} terms. Split these into several.`);
  }
  return {
    items,
    practice: controls.practice.map(newItem),
    checks: (['high', 'low'] as const).flatMap((expected) =>
      controls[expected].map((term) => ({ ...newItem(term), expected })),
    ),
  };
}
