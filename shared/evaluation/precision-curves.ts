import { ticks } from 'd3-array';
import { RANDOM } from './analysis';
import type { Plot } from './report';

/** More lines than this, and the baseline, cannot be told apart. */
const CURVES = 7;
const POINTS_PER_CURVE = 20;

/** `results` are best first. */
export function precisionCurves<Result extends { name: string }>(
  results: readonly Result[],
  depth: number,
  precisionAt: (result: Result, k: number) => number,
): Plot {
  const drawn = results.filter(({ name }, i) => i < CURVES || name === RANDOM);
  const cutoffs = [...ticks(1, depth, POINTS_PER_CURVE).filter((k) => Number.isInteger(k) && k < depth), depth];
  return {
    id: 'curves',
    title: drawn.length < results.length ? `Precision at K of the best ${CURVES} methods` : 'Precision at K',
    kind: 'lines',
    xLabel: 'K',
    yLabel: 'Precision',
    points: drawn.flatMap((result) => cutoffs.map((k) => ({ series: result.name, x: k, y: precisionAt(result, k) }))),
  };
}
