import { ticks } from 'd3-array';
import { RANDOM } from './analysis';
import type { Plot } from '../report/report';

/** How many stand out, beside the baseline. */
const HIGHLIGHTED = 4;
const POINTS_PER_CURVE = 20;

/** `results` are best first. */
export function precisionCurves<Result extends { name: string }>(
  results: readonly Result[],
  depth: number,
  precisionAt: (result: Result, k: number) => number,
): Plot {
  const cutoffs = [...ticks(1, depth, POINTS_PER_CURVE).filter((k) => Number.isInteger(k) && k < depth), depth];
  return {
    id: 'curves',
    title: 'Precision at K',
    kind: 'lines',
    xLabel: 'K',
    yLabel: 'Precision',
    highlighted: results.map(({ name }) => name).filter((name, i) => i < HIGHLIGHTED || name === RANDOM),
    points: results.flatMap((result) => cutoffs.map((k) => ({ series: result.name, x: k, y: precisionAt(result, k) }))),
  };
}
