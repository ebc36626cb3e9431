import { mean, variance } from 'd3-array';
import jStat from 'jstat';
import { NO_DIFFERENCE, percentileInterval } from '../arrays/percentile-interval';
import { seededRandom } from '../random';

export const RESAMPLES = 1000;

/** The 95% percentile bootstrap interval of a mean, unless the values are all the same. */
export function bootstrapInterval(values: readonly number[], randomSeed: number) {
  const random = seededRandom(randomSeed);
  const means = Float64Array.from({ length: RESAMPLES }, () => {
    let total = 0;
    for (let drawn = values.length; drawn > 0; drawn--) total += values[Math.floor(random() * values.length)];
    return total / values.length;
  });
  return percentileInterval(means);
}

/** All are NaN where the test is undefined: with too few values, or no spread among them. `p` is two-sided. */
interface TTest {
  t: number;
  degrees: number;
  p: number;
}

function tTest(t: number, degrees: number): TTest {
  // Without spread, t is a division by zero or by rounding error.
  if (!(Math.abs(t) < 1 / NO_DIFFERENCE)) return { t: NaN, degrees: NaN, p: NaN };
  return { t, degrees, p: 2 * jStat.studentt.cdf(-Math.abs(t), degrees) };
}

const squaredError = (values: readonly number[]) => (variance(values) ?? NaN) / values.length;

/** The t-test of two independent samples, whose variances need not be equal. */
export function welchTest(a: readonly number[], b: readonly number[]): TTest {
  const errorA = squaredError(a);
  const errorB = squaredError(b);
  return tTest(
    ((mean(a) ?? NaN) - (mean(b) ?? NaN)) / Math.sqrt(errorA + errorB),
    (errorA + errorB) ** 2 / (errorA ** 2 / (a.length - 1) + errorB ** 2 / (b.length - 1)),
  );
}

export function pairedTest(a: readonly number[], b: readonly number[]): TTest {
  const differences = a.map((value, i) => value - b[i]);
  return tTest((mean(differences) ?? NaN) / Math.sqrt(squaredError(differences)), a.length - 1);
}

/** McNemar's exact test: the two-sided p of so uneven a split of the items that only one of two methods got right. */
export function mcNemarTest(onlyFirst: number, onlySecond: number): number {
  if (onlyFirst === onlySecond) return 1;
  // The binomial distribution's lower tail, as an incomplete beta function.
  return Math.min(1, 2 * jStat.ibeta(0.5, Math.max(onlyFirst, onlySecond), Math.min(onlyFirst, onlySecond) + 1));
}
