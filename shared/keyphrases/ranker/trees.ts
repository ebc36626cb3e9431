import { z } from 'zod';

export const DEPTH = 6;

/**
 * Oblivious decision trees: each asks the same six questions of every row, so it is read with no branches. Tree `t`
 * has `features` and `thresholds` from `t × DEPTH`, and `leaves` from `t × 2^DEPTH`.
 */
export const trees = z
  .object({ features: z.array(z.int().nonnegative()), thresholds: z.array(z.number()), leaves: z.array(z.number()) })
  .refine(
    ({ features, thresholds, leaves }) =>
      features.length === thresholds.length && leaves.length * DEPTH === features.length << DEPTH,
  );
export type Trees = z.infer<typeof trees>;

/** After this many trees, a row this far behind the best is left with the sum that it has. */
const FIRST_TREES = 100;
const HOPELESS = 3.5;

/** Prepares to sum the leaves that each row of features reaches. */
export function predictor(forest: Trees): (rows: readonly Float32Array[]) => number[] {
  const features = Uint8Array.from(forest.features);
  const thresholds = Float32Array.from(forest.thresholds);
  const leaves = Float32Array.from(forest.leaves);
  function sumOf(row: Float32Array, from: number, to: number): number {
    let sum = 0;
    for (let tree = from; tree < to; tree++) {
      const at = tree * DEPTH;
      const leaf =
        +(row[features[at]] > thresholds[at]) |
        (+(row[features[at + 1]] > thresholds[at + 1]) << 1) |
        (+(row[features[at + 2]] > thresholds[at + 2]) << 2) |
        (+(row[features[at + 3]] > thresholds[at + 3]) << 3) |
        (+(row[features[at + 4]] > thresholds[at + 4]) << 4) |
        (+(row[features[at + 5]] > thresholds[at + 5]) << 5);
      sum += leaves[(tree << DEPTH) + leaf];
    }
    return sum;
  }
  const all = features.length / DEPTH;
  const first = Math.min(FIRST_TREES, all);
  return (rows) => {
    const early = rows.map((row) => sumOf(row, 0, first));
    const floor = Math.max(...early) - HOPELESS;
    return early.map((sum, i) => (sum < floor ? sum : sum + sumOf(rows[i], first, all)));
  };
}
