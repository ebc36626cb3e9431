import { logistic } from '#shared/neural/logistic';
import { addScaled } from '#shared/vectors/vector-table';

/** The candidates of one trial: a column of values for each signal, and the right answers. */
interface Group {
  columns: Float64Array[];
  labels: number[];
  weight: number;
}

const SWEEPS = 40;

/**
 * Ridge logistic regression by coordinate descent, with an intercept for each group and no weight below its floor.
 * Knowing which way each signal points is what lets weights from a few lexicons serve on others.
 */
export function fitWeights(groups: Group[], floors: number[], ridge: number): number[] {
  const weights = floors.map(() => 0);
  const states = groups.map(({ columns, labels, weight }) => ({
    columns: columns.map(centre),
    labels,
    weight,
    logOdds: new Float32Array(labels.length),
    ones: new Float64Array(labels.length).fill(1),
  }));
  type State = (typeof states)[number];

  /** One Newton step along a column, from the value `current`; returns the new value. */
  function step(
    over: State[],
    columnOf: (state: State) => Float64Array,
    current: number,
    penalty: number,
    floor: number,
  ) {
    let slope = -penalty * current;
    let curvature = penalty;
    for (const state of over) {
      const values = columnOf(state);
      for (let i = 0; i < values.length; i++) {
        const p = logistic(state.logOdds[i]);
        slope += state.weight * (state.labels[i] - p) * values[i];
        curvature += state.weight * Math.max(p * (1 - p), 0.05) * values[i] ** 2;
      }
    }
    const next = Math.max(floor, current + slope / curvature);
    if (next !== current) for (const state of over) addScaled(state.logOdds, columnOf(state), next - current);
    return next;
  }

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const state of states) step([state], ({ ones }) => ones, 0, 0, -Infinity);
    floors.forEach((floor, k) => (weights[k] = step(states, ({ columns }) => columns[k], weights[k], ridge, floor)));
  }
  return weights;
}

function centre(values: Float64Array): Float64Array {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return values.map((value) => value - mean);
}
