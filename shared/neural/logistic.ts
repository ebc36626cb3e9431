import { shuffler, sum } from 'd3-array';
import { seededRandom } from '../random';
import { addScaled, dotProduct } from '../vectors/vector-table';

export interface Observation {
  isGood: boolean;
  /** Log-odds that the model adds to. */
  offset: number;
  dense: Float32Array;
  sparse: { id: number; value: number }[];
}

/** Passes over the examples stop when no residual moves more than this. */
const TOLERANCE = 0.003;
/** A bound on the steps over all passes, which keeps a re-rank quick with thousands of decisions. */
const MAX_STEPS = 15_000;

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/**
 * Logistic regression with a standard normal prior on each weight, by dual coordinate ascent: at the optimum the
 * weights are the sum of the examples, each times its residual, and one residual is solved for at a time.
 */
export function fitLogistic(examples: readonly Observation[], denseSize: number, sparseSize: number) {
  const dense = new Float32Array(denseSize);
  const sparse = new Float32Array(sparseSize);
  const residuals = new Float64Array(examples.length);
  const squares = examples.map(
    (each) => dotProduct(each.dense, each.dense) + sum(each.sparse, ({ value }) => value ** 2),
  );
  const order = examples.map((_, i) => i);
  const shuffle = shuffler(seededRandom(1));

  for (let steps = 0, moved = Infinity; moved > TOLERANCE && steps < MAX_STEPS; steps += examples.length) {
    moved = 0;
    for (const i of shuffle(order)) {
      const example = examples[i];
      let logOdds = example.offset + dotProduct(dense, example.dense);
      for (const { id, value } of example.sparse) logOdds += sparse[id] * value;
      const p = logistic(logOdds);
      // A Newton step, with the curvature held up so that a confident mistake does not overshoot.
      const change = (Number(example.isGood) - p - residuals[i]) / (1 + squares[i] * Math.max(p * (1 - p), 0.15));
      residuals[i] += change;
      addScaled(dense, example.dense, change);
      for (const { id, value } of example.sparse) sparse[id] += change * value;
      moved = Math.max(moved, Math.abs(change));
    }
  }
  return { dense, sparse };
}
