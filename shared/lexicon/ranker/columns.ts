import type { Candidates } from '../../terms/candidates';

/** One number for each candidate. */
export type Column = Float32Array;

export function column({ counts }: Candidates, value: (candidate: number) => number): Column {
  const values = new Float32Array(counts.length);
  for (let candidate = 0; candidate < values.length; candidate++) values[candidate] = value(candidate);
  return values;
}

/** For each candidate, the mean of a value of words over its content words. */
export function meanOverWords({ contentWords: { offsets, values } }: Candidates, byWord: ArrayLike<number>): Column {
  const means = new Float32Array(offsets.length - 1);
  for (let candidate = 0; candidate < means.length; candidate++) {
    let sum = 0;
    for (let i = offsets[candidate]; i < offsets[candidate + 1]; i++) sum += byWord[values[i]];
    means[candidate] = sum / (offsets[candidate + 1] - offsets[candidate]);
  }
  return means;
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** The mean and standard deviation of the values at some places. */
export function moments(values: ArrayLike<number>, places: ArrayLike<number>): { mean: number; deviation: number } {
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < places.length; i++) {
    sum += values[places[i]];
    squares += values[places[i]] ** 2;
  }
  const count = places.length || 1;
  return { mean: sum / count, deviation: Math.sqrt(Math.max(0, squares / count - (sum / count) ** 2)) };
}

/** Values in standard deviations from the mean of those at `places`, so that a weight means the same in any corpus. */
export function standardised(values: Column, places: ArrayLike<number>): Column {
  const { mean: centre, deviation } = moments(values, places);
  return values.map((value) => (deviation > 1e-9 ? (value - centre) / deviation : 0));
}
