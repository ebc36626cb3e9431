import type { Suggestion } from '../suggestion';
import { satisfies, type Decision, type Status } from './events';
import { entryFor, type LexiconState } from './fold';

/** Takes a new ranking into a queue without moving its first `held` rows, which the curator has passed or is reading. */
export function rerank(queue: readonly Suggestion[], ranking: readonly Suggestion[], held: number): Suggestion[] {
  const head = queue.slice(0, held);
  const heldTerms = new Set(head.map(({ term }) => term));
  return [...head, ...ranking.filter(({ term }) => !heldTerms.has(term))];
}

/** The decisions on some suggestions. An accepted one joins its category, and takes its undecided disguises as variants. */
export function decisionsOn(
  state: LexiconState,
  chosen: readonly { term: string; spellings?: readonly string[]; category?: string }[],
  status: Status | null,
): Decision[] {
  const terms = new Set(chosen.map(({ term }) => term));
  return chosen.map(({ term, spellings = [], category }) => {
    const disguises =
      status === 'accepted' ? spellings.filter((each) => !entryFor(state, each) && !terms.has(each)) : [];
    const variants = [...(state.entries.get(term)?.variants ?? []), ...disguises];
    const standing = state.entries.get(term)?.status;
    return {
      term,
      status: standing && satisfies(standing, status) ? standing : status,
      ...(disguises.length > 0 && { variants }),
      ...(category && status === 'accepted' && { categories: [category] }),
    };
  });
}
