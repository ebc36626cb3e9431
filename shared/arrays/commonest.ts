import { greatest, rollup } from 'd3-array';

/** The value that comes most often; of two, the one that comes first. */
export const commonest = <Value>(values: Iterable<Value>): Value | undefined =>
  greatest(
    rollup(
      values,
      ({ length }) => length,
      (value) => value,
    ),
    ([, count]) => count,
  )?.[0];
