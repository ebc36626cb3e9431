import type { Reading } from './reading';

/** A phrase loses this share of what it is behind its rivals. */
const PENALTY = 0.5;

/**
 * Of phrases that overlap, seldom more than one is a keyphrase. So each is set against the best that overlaps it, at
 * the occurrence where that is weakest.
 */
export function againstRivals({ candidates, start, end }: Reading, logOdds: readonly number[]): number[] {
  const best = new Float64Array(end - start).fill(-Infinity);
  candidates.forEach(({ places, length }, i) => {
    for (const place of places) {
      for (let at = place - start; at < place - start + length; at++) best[at] = Math.max(best[at], logOdds[i]);
    }
  });
  return candidates.map(({ places, length }, i) => {
    const rival = places.reduce(
      (weakest, place) => Math.min(weakest, Math.max(...best.subarray(place - start, place - start + length))),
      Infinity,
    );
    return logOdds[i] - PENALTY * (rival - logOdds[i]);
  });
}
