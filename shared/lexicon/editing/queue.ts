import type { Suggestion } from '../suggestion';

/** Takes a new ranking into a queue without moving its first `held` rows, which the curator has passed or is reading. */
export function rerank(queue: readonly Suggestion[], ranking: readonly Suggestion[], held: number): Suggestion[] {
  const head = queue.slice(0, held);
  const heldTerms = new Set(head.map(({ term }) => term));
  return [...head, ...ranking.filter(({ term }) => !heldTerms.has(term))];
}
