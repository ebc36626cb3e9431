const Z_95 = 1.959964;

/** The 95% score interval of a share of `size` trials (Wilson, 1927). It keeps its width when all or none are right. */
export function wilsonInterval(share: number, size: number): [low: number, high: number] {
  const spread = Z_95 ** 2 / size;
  const centre = (share + spread / 2) / (1 + spread);
  const reach = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4) / (1 + spread);
  return [share === 0 ? 0 : centre - reach, share === 1 ? 1 : centre + reach];
}
