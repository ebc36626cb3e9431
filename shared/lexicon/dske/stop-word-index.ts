import type { WordTable } from '../../arrays/word-table';

/** Section 3.5.1. Words are spellings here, so that no stemmer has a say in which are stop words. */
export type SpellingCounts = ReadonlyMap<string, number>;

/** Equation 11: a word's rank from the rarest up, over the size of the vocabulary. Ties share their lowest rank. */
export function normalisedIndex(counts: WordTable): (word: string) => number {
  const rankOfCount = new Map<number, number>();
  Uint32Array.from(counts.values())
    .sort()
    .forEach((count, i) => rankOfCount.set(count, rankOfCount.get(count) ?? i + 1));
  return (word) => (rankOfCount.get(counts.get(word) ?? 0) ?? 0) / counts.size;
}

/** Equations 12 and 13, from a word's normalised index in each corpus. Infinite if that is the same in all. */
export function globalIndex(normalised: readonly number[]): number {
  let sum = 0;
  let highest = 0;
  let adjustment = 0;
  normalised.forEach((value, i) => {
    sum += value;
    highest = Math.max(highest, value);
    adjustment += Math.abs(sum / (i + 1) - highest);
  });
  return sum / normalised.length / adjustment;
}
