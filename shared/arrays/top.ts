/**
 * The places of the `limit` highest scores, best first, leaving out scores of -Infinity.
 * Equal scores keep their order unless `breakTie` says otherwise.
 */
export function top(
  scores: ArrayLike<number>,
  limit: number,
  breakTie: (a: number, b: number) => number = (a, b) => a - b,
): number[] {
  const bestFirst = (places: number[]) =>
    places.sort((a, b) => scores[b] - scores[a] || breakTie(a, b)).slice(0, limit);
  let kept: number[] = [];
  let floor = -Number.MAX_VALUE;
  for (let i = 0; i < scores.length; i++) {
    // Sorting only when twice the limit is held keeps this near linear for a short list from many scores.
    if (scores[i] >= floor && kept.push(i) >= 2 * limit) {
      kept = bestFirst(kept);
      floor = scores[kept[limit - 1]];
    }
  }
  return bestFirst(kept);
}
