/** Gradient boosting (Friedman 2001) of oblivious trees on binned features, under the logistic loss. */
import { bisectLeft, range, shuffler } from 'd3-array';
import { logistic } from '../../neural/logistic';
import type { Random } from '../../random';
import { DEPTH, type Trees } from './trees';

/** The candidates of one document. Only their order matters, so each group has an intercept of its own. */
export interface Group {
  rows: Float32Array[];
  labels: boolean[];
  weight: number;
}

const BINS = 32;
const LEARNING_RATE = 0.1;
/** Added to each leaf's curvature, which shrinks leaves that few rows reach. */
const RIDGE = 20;
/** Each tree sees this share of the features, all rows that are right or doubtful, and this share of the rest. */
const FEATURE_SHARE = 0.5;
const EASY_ROW_SHARE = 0.15;
const EASY_ERROR = 0.03;

/** Grows one tree at each step, and yields the trees so far with their mean loss. */
export function* boost(groups: readonly Group[], random: Random): Generator<[Trees, number], never> {
  const rows = groups.flatMap((group) => group.rows);
  const labels = Uint8Array.from(
    groups.flatMap((group) => group.labels),
    Number,
  );
  const columns = range(rows[0].length).map((feature) => binned(rows, feature));
  const scores = new Float32Array(rows.length);
  const intercepts = groups.map(() => -3);
  const forest: Trees = { features: [], thresholds: [], leaves: [] };

  for (;;) {
    const sample: Sample = { rows: [], slopes: [], curvatures: [] };
    let first = 0;
    let loss = 0;
    groups.forEach(({ weight, rows: { length } }, group) => {
      let slope = 0;
      let curvature = 1;
      for (let i = first; i < first + length; i++) {
        const p = logistic(scores[i] + intercepts[group]);
        const error = labels[i] - p;
        slope += error;
        curvature += p * (1 - p);
        loss -= Math.log(1 - Math.abs(error));
        const chance = Math.abs(error) < EASY_ERROR ? EASY_ROW_SHARE : 1;
        if (random() >= chance) continue;
        sample.rows.push(i);
        sample.slopes.push((weight * error) / chance);
        sample.curvatures.push((weight * p * (1 - p)) / chance);
      }
      intercepts[group] += Math.max(-1, Math.min(1, slope / curvature));
      first += length;
    });

    const { splits, leaves } = growTree(
      shuffler(random)([...columns]).slice(0, Math.ceil(FEATURE_SHARE * columns.length)),
      sample,
    );
    const reached = new Uint8Array(rows.length);
    splits.forEach(({ column: { feature, thresholds, bins }, bin }, level) => {
      forest.features.push(feature);
      forest.thresholds.push(thresholds[bin]);
      for (let i = 0; i < reached.length; i++) reached[i] |= +(bins[i] > bin) << level;
    });
    forest.leaves.push(...leaves);
    for (let i = 0; i < reached.length; i++) scores[i] += leaves[reached[i]];
    yield [forest, loss / rows.length];
  }
}

interface Sample {
  rows: number[];
  slopes: number[];
  curvatures: number[];
}
type Column = ReturnType<typeof binned>;

/** A feature's quantiles, and for each row how many of them it lies above. */
function binned(rows: readonly Float32Array[], feature: number) {
  const sorted = new Float32Array(rows.length).map((_, i) => rows[i][feature]).sort();
  const quantiles = range(1, BINS).map((i) => sorted[Math.floor(((sorted.length - 1) * i) / BINS)]);
  // The extremes let a value that is rare, such as a flag's, have a bin. Four digits keep a model file short.
  const rare = [0.005, 0.99, 0.997].map((share) => sorted[Math.floor((sorted.length - 1) * share)]);
  const rounded = [...quantiles, ...rare].map((value) => Number((value + Math.abs(value) * 1e-3).toPrecision(4)));
  const thresholds = [...new Set(rounded)].sort((a, b) => a - b);
  const limits = Float32Array.from(thresholds);
  const bins = new Uint8Array(rows.length).map((_, i) => bisectLeft(limits, rows[i][feature]));
  return { feature, thresholds, bins };
}

function growTree(columns: readonly Column[], { rows, slopes, curvatures }: Sample) {
  const leafOf = new Uint8Array(rows.length);
  const splits: { column: Column; bin: number }[] = [];
  for (let level = 0; level < DEPTH; level++) {
    let best = { gain: -1, column: columns[0], bin: 0 };
    for (const column of columns) {
      const width = column.thresholds.length + 1;
      const bins = column.bins;
      const sums = new Float64Array((2 * width) << level);
      for (let i = 0; i < rows.length; i++) {
        const at = 2 * (leafOf[i] * width + bins[rows[i]]);
        sums[at] += slopes[i];
        sums[at + 1] += curvatures[i];
      }
      splitGains(sums, width).forEach((gain, bin) => {
        if (gain > best.gain) best = { gain, column, bin };
      });
    }
    splits.push(best);
    for (let i = 0; i < rows.length; i++) leafOf[i] |= +(best.column.bins[rows[i]] > best.bin) << level;
  }

  const slope = new Float64Array(1 << DEPTH);
  const curvature = new Float64Array(1 << DEPTH).fill(RIDGE);
  leafOf.forEach((leaf, i) => {
    slope[leaf] += slopes[i];
    curvature[leaf] += curvatures[i];
  });
  return {
    splits,
    leaves: Array.from(slope, (sum, leaf) => Number(((LEARNING_RATE * sum) / curvature[leaf]).toFixed(3))),
  };
}

/** For each threshold, how much splitting every leaf there lowers the loss. `sums` holds slope and curvature by leaf and bin. */
function splitGains(sums: Float64Array, width: number): Float64Array {
  const gains = new Float64Array(width - 1);
  for (let first = 0; first < sums.length; first += 2 * width) {
    for (let at = first + 2; at < first + 2 * width; at++) sums[at] += sums[at - 2];
    const slope = sums[first + 2 * width - 2];
    const curvature = sums[first + 2 * width - 1];
    for (let bin = 0; bin < gains.length; bin++) {
      const below = sums[first + 2 * bin];
      const belowCurvature = sums[first + 2 * bin + 1];
      gains[bin] += below ** 2 / (belowCurvature + RIDGE) + (slope - below) ** 2 / (curvature - belowCurvature + RIDGE);
    }
  }
  return gains;
}
