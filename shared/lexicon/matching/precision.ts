const Z_95 = 1.959964;

/**
 * The share of right matches in a sample of `size` from `total`, with its 95% score interval (Wilson, 1927).
 * The finite population correction narrows it to nothing as the sample nears all the matches.
 */
export function estimatePrecision(wrong: number, size: number, total: number) {
  const precision = 1 - wrong / size;
  const spread = size >= total ? 0 : (Z_95 ** 2 / size) * ((total - size) / (total - 1));
  const centre = (precision + spread / 2) / (1 + spread);
  const reach = Math.sqrt(spread * precision * (1 - precision) + spread ** 2 / 4) / (1 + spread);
  return { precision, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}
