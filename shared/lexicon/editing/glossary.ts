import { AS_SUGGESTED } from '../../matcher/matching';
import { tidy } from '../../text/typed-list';
import { UserError } from '../../user-error';
import { addTerms, amend, distinctTexts, naming, type Step } from './edits';
import { spellingsOf, type Entry } from './entry';

/** The two quoted fields of an entry, each with the field that says where it comes from. */
export const QUOTED = { definition: 'definitionSource', example: 'exampleSource' } as const;
export type Quoted = keyof typeof QUOTED;

/** Without a source, it keeps the one that it has, unless it is emptied. */
export const setQuoted = (term: string, field: Quoted, text: string, source?: string) =>
  amend([term], `Changed the ${field} of “${term}”`, (entry) => ({
    [field]: text.trim(),
    [QUOTED[field]]: text.trim() && (source ?? entry[QUOTED[field]]).trim(),
  }));

/** Finds an entry by its term or a variant, in any letter case. */
export function entryFinder(entries: readonly Entry[]): (spelling: string) => Entry | undefined {
  const exact = new Map(entries.flatMap((entry) => spellingsOf(entry).map((spelling) => [spelling, entry])));
  const lower = new Map(Array.from(exact, ([spelling, entry]) => [spelling.toLowerCase(), entry]));
  return (spelling) => exact.get(spelling) ?? lower.get(spelling.toLowerCase());
}

/** For each entry, those of its broader terms that are other entries among these. */
export function parentsIn(entries: readonly Entry[]): Map<Entry, Entry[]> {
  const find = entryFinder(entries);
  return new Map(
    entries.map((entry) => [
      entry,
      [...new Set(entry.broader.flatMap((term) => find(term) ?? []))].filter((parent) => parent !== entry),
    ]),
  );
}

/** A broader term that the lexicon lacks joins it. No term may come to be broader than itself. */
export const addBroader =
  (term: string, typed: readonly string[]): Step =>
  (state) => {
    const entries = [...state.entries.values()];
    const find = entryFinder(entries);
    const parents = parentsIn(entries);
    const broader = typed.map((each) => find(tidy(each))?.term ?? tidy(each));
    const above = new Set(broader.flatMap((each) => find(each) ?? []));
    for (const entry of above) {
      if (entry.term === term) throw new UserError(`That would make “${term}” broader than itself.`);
      for (const parent of parents.get(entry) ?? []) above.add(parent);
    }
    const { label, decisions } = amend([term], `Put “${term}” under ${naming(broader)}`, (entry) => ({
      broader: distinctTexts(entry.broader, broader),
    }))(state);
    const joining = broader.filter((each) => !find(each));
    return { label, decisions: [...addTerms(joining, 'accepted', '', AS_SUGGESTED)(state).decisions, ...decisions] };
  };

export const removeBroader = (term: string, parent: string) =>
  amend([term], `Took “${term}” from under “${parent}”`, ({ broader }) => ({
    broader: broader.filter((other) => other !== parent),
  }));

/** The entries in the order of their tree. One with several broader terms stands under the first to be reached. */
export function treeOf(entries: readonly Entry[]): { entry: Entry; depth: number }[] {
  const sorted = entries.toSorted((a, b) => a.term.localeCompare(b.term));
  const parents = parentsIn(sorted);
  const children = new Map(sorted.map((entry): [Entry, Entry[]] => [entry, []]));
  for (const [entry, own] of parents) for (const parent of own) children.get(parent)?.push(entry);
  const roots = sorted.filter((entry) => parents.get(entry)?.length === 0);
  // An imported file may hold a circle, which no root leads to.
  const waiting = [...roots, ...sorted].map((entry) => ({ entry, depth: 0 })).reverse();
  const placed = new Map<Entry, number>();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (placed.has(next.entry)) continue;
    placed.set(next.entry, next.depth);
    for (const entry of children.get(next.entry)?.toReversed() ?? []) waiting.push({ entry, depth: next.depth + 1 });
  }
  return Array.from(placed, ([entry, depth]) => ({ entry, depth }));
}
