import { extent } from 'd3-array';
import type { Suggestion } from '../lexicon/suggestion';

export interface ChosenTerm {
  term: string;
  /** The method's score, which only a suggestion has. */
  score?: number;
  /** From 0 to 1: a suggestion's score among those shown, and more than any for a term of the lexicon. */
  prominence: number;
}

const PROMINENCE = { seed: 1, accepted: 0.75, bestSuggestion: 0.7 };

/** The seeds, the commonest accepted terms (of equals, the latest) in up to half of the room, and the best suggestions in the rest. */
export function chooseTerms(
  seeds: string[],
  accepted: { term: string; count: number }[],
  suggestions: Suggestion[],
  limit: number,
): ChosenTerm[] {
  const room = Math.max(0, limit - seeds.length);
  const kept = accepted
    .toReversed()
    .sort((a, b) => b.count - a.count)
    .slice(0, Math.max(Math.floor(room / 2), room - suggestions.length));
  const best = suggestions.slice(0, room - kept.length);
  const [low = 0, high = 0] = extent(best, ({ score }) => score);
  return [
    ...seeds.slice(0, limit).map((term) => ({ term, prominence: PROMINENCE.seed })),
    ...kept.map(({ term }) => ({ term, prominence: PROMINENCE.accepted })),
    ...best.map(({ term, score }) => ({
      term,
      score,
      prominence: (PROMINENCE.bestSuggestion * (score - low)) / (high - low || 1),
    })),
  ];
}

/** Keyphrases, of which the first is shared by the most documents and is drawn largest. */
export const chooseKeyphrases = (shared: readonly { phrase: string; documents: number }[]): ChosenTerm[] =>
  shared.map(({ phrase, documents }) => ({ term: phrase, prominence: Math.sqrt(documents / shared[0].documents) }));
