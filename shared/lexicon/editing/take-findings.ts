import { AS_SUGGESTED } from '../../matcher/matching';
import { newCategories, type Entry } from './entry';
import { isInLexicon, type Decision } from './events';
import { entryFor, type LexiconState } from './fold';
import { knownSpelling } from './known-spelling';

/** What a study says of some terms. Among the `offered` categories, a term has those that are found and no others. */
interface Findings {
  terms: readonly { term: string; belongs?: boolean; weight?: number; categories?: string[] }[];
  offered: readonly string[];
}

/**
 * The edit that writes findings into a lexicon, and each entry as it was before. A seed that belongs stays a seed, and
 * without a verdict a new term is accepted, unless no category fits it. Of a term and its variants, the term speaks.
 */
export function takeFindings(state: LexiconState, { terms, offered }: Findings) {
  const changes = new Map<string, { before?: Entry; after: Decision }>();
  const heard = new Set<string>();
  for (const { term: spelling, belongs, weight, categories: found } of terms) {
    const known = knownSpelling(state, spelling) ?? spelling;
    const before = entryFor(state, known);
    const term = before?.term ?? spelling;
    if ((heard.has(term) && known !== term) || (!before && found?.length === 0)) continue;
    heard.add(term);

    const after: Decision = { ...(!before && AS_SUGGESTED), term, status: statusAfter(before, belongs) };
    if (weight !== undefined && weight !== before?.weight) after.weight = weight;
    if (found) {
      const had = before?.categories ?? [];
      const kept = had.filter((name) => found.includes(name) || !offered.includes(name));
      const added = found.filter((name) => !had.includes(name));
      if (kept.length < had.length || added.length > 0) after.categories = [...kept, ...added];
    }
    if (after.status !== before?.status || after.weight !== undefined || after.categories)
      changes.set(term, { before, after });
    else changes.delete(term);
  }
  const decisions = Array.from(changes.values(), ({ after }) => after);
  const categories = newCategories(
    state.categories,
    decisions.flatMap((decision) => decision.categories ?? []),
  );
  return { changes: [...changes.values()], edit: { decisions, categories } };
}

function statusAfter(before: Entry | undefined, belongs: boolean | undefined): Entry['status'] {
  if (belongs === false) return 'rejected';
  return before && (belongs === undefined || isInLexicon(before.status)) ? before.status : 'accepted';
}
