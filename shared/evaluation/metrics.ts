import { range, sum } from 'd3-array';

/** Whether each term of a list is right, best first. */
export type Hits = readonly boolean[];

export interface Scores {
  correct: number;
  precision: number;
  recall: number;
  f: number;
}

/** Precision divides by `k` even if the list is shorter. `total` is how many right terms there are. */
export function scoresAt(hits: Hits, k: number, total: number): Scores {
  const correct = sum(hits.slice(0, k), Number);
  return { correct, precision: correct / k, recall: correct / total, f: (2 * correct) / (k + total) };
}

/** The precision at each right term of the first `k`, summed and divided by the most that could be right. */
export function averagePrecision(hits: Hits, k: number, total: number): number {
  let correct = 0;
  return sum(hits.slice(0, k), (hit, i) => (hit ? ++correct / (i + 1) : 0)) / Math.min(k, total);
}

/** Normalised discounted cumulative gain, with a gain of 1 for a right term. */
export function ndcg(hits: Hits, k: number, total: number): number {
  const discount = (i: number) => 1 / Math.log2(i + 2);
  return sum(hits.slice(0, k), (hit, i) => (hit ? discount(i) : 0)) / sum(range(Math.min(k, total)), discount);
}
