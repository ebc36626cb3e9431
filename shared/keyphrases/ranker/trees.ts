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

/** Prepares to sum the leaves that a row of features reaches. */
export function predictor(forest: Trees): (row: Float32Array) => number {
  const [features, thresholds, leaves] = [
    Uint8Array.from(forest.features),
    Float32Array.from(forest.thresholds),
    Float32Array.from(forest.leaves),
  ];
  return (row) => {
    let sum = 0;
    for (let at = 0, first = 0; at < features.length; at += DEPTH, first += 1 << DEPTH) {
      const leaf =
        +(row[features[at]] > thresholds[at]) |
        (+(row[features[at + 1]] > thresholds[at + 1]) << 1) |
        (+(row[features[at + 2]] > thresholds[at + 2]) << 2) |
        (+(row[features[at + 3]] > thresholds[at + 3]) << 3) |
        (+(row[features[at + 4]] > thresholds[at + 4]) << 4) |
        (+(row[features[at + 5]] > thresholds[at + 5]) << 5);
      sum += leaves[first + leaf];
    }
    return sum;
  };
}
