import { randomLcg } from 'd3-random';

/** Draws uniformly from [0, 1). */
export type Random = () => number;

/** The same seed gives the same draws everywhere. */
export function seededRandom(seed: number): Random {
  // A linear generator starts alike for neighbouring seeds, so they are first spread over its whole range.
  return randomLcg((Math.imul(seed, 0x9e3779b1) >>> 0) / 2 ** 32);
}

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** From 0 up to 1. Successive steps spread evenly however few are taken, and fall in with no period. */
export const goldenStep = (step: number): number => (step * GOLDEN_RATIO) % 1;
