import { wilsonInterval } from '../../arrays/wilson-interval';

/**
 * The share of right matches in a sample of `size` from `total`, with its 95% score interval (Wilson, 1927).
 * The finite population correction narrows it to nothing as the sample nears all the matches.
 */
export function estimatePrecision(wrong: number, size: number, total: number) {
  const precision = 1 - wrong / size;
  const [low, high] = wilsonInterval(precision, size >= total ? Infinity : (size * (total - 1)) / (total - size));
  return { precision, low, high };
}
