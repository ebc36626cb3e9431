import { quantile } from 'd3-array';

/** A smaller difference is rounding error. */
export const NO_DIFFERENCE = 1e-9;

/**
 * The middle 95% of a statistic over its resamples. Where these all agree, the sample was too uniform to show how far
 * off it may be, so there is no interval rather than one without width.
 */
export function percentileInterval(resampled: Iterable<number | undefined>): [low: number, high: number] | undefined {
  const low = quantile(resampled, 0.025) ?? NaN;
  const high = quantile(resampled, 0.975) ?? NaN;
  return high - low > NO_DIFFERENCE ? [low, high] : undefined;
}
