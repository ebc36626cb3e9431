/**
 * Krippendorff's alpha: 1 less the ratio of the disagreement within terms to that among all ratings. Only terms with
 * two ratings or more count. Sums of squares stand in for his coincidence matrix, so ratings may be any decimals.
 */
import { percentileInterval } from '../../arrays/percentile-interval';
import { seededRandom, type Random } from '../../random';
import { countOfRatings, termMoments, type RatingTable } from './rating-table';
import { NEGLIGIBLE, NO_OVERLAP, NO_VARIATION, type Interval, type Statistic } from './statistic';

/** The bootstrap draws about this many terms in all, in no fewer and no more resamples than these. */
const DRAWS = 5e6;
const MIN_RESAMPLES = 100;
const MAX_RESAMPLES = 1000;
const MIN_TERMS_FOR_INTERVAL = 5;

/** What one term adds to each of the four sums that alpha needs. */
const COUNT = 0;
const SUM = 1;
const SQUARES = 2;
const WITHIN = 3;
const FIELDS = 4;

export function krippendorffAlpha(table: RatingTable, level: 'interval' | 'ordinal', withInterval = true): Statistic {
  const pairable = table.terms.map((_, term) => term).filter((term) => countOfRatings(table, term) > 1);
  if (pairable.length === 0) return NO_OVERLAP;
  const { means, squares } = termMoments(table, level === 'ordinal' ? midranks(table, pairable) : table.values);
  const parts = new Float64Array(FIELDS * pairable.length);
  pairable.forEach((term, i) => {
    // Measuring from the first term's mean keeps the sums small, and exactly 0 when nothing varies.
    const count = countOfRatings(table, term);
    const mean = means[term] - means[pairable[0]];
    parts.set(
      [count, count * mean, squares[term] + count * mean ** 2, (squares[term] * count) / (count - 1)],
      FIELDS * i,
    );
  });

  const value = alphaOf(parts, new Uint8Array(pairable.length).fill(1));
  if (value === undefined) return NO_VARIATION;
  return { value, interval: withInterval && pairable.length >= MIN_TERMS_FOR_INTERVAL ? bootstrap(parts) : undefined };
}

/** Each term counts as many `times` as it was drawn. */
function alphaOf(parts: Float64Array, times: Uint8Array): number | undefined {
  let count = 0;
  let sum = 0;
  let squares = 0;
  let within = 0;
  for (let i = 0, at = 0; i < times.length; i++, at += FIELDS) {
    count += times[i] * parts[at + COUNT];
    sum += times[i] * parts[at + SUM];
    squares += times[i] * parts[at + SQUARES];
    within += times[i] * parts[at + WITHIN];
  }
  const total = squares - sum ** 2 / count;
  return total > NEGLIGIBLE ? 1 - ((count - 1) / count) * (within / total) : undefined;
}

/** The middle 95% of alpha over terms drawn with replacement. Ordinal ranks stay those of the whole table. */
function bootstrap(parts: Float64Array): Interval | undefined {
  const random = seededRandom(1);
  const terms = parts.length / FIELDS;
  const length = Math.min(MAX_RESAMPLES, Math.max(MIN_RESAMPLES, Math.floor(DRAWS / terms)));
  return percentileInterval(Array.from({ length }, () => alphaOf(parts, resample(terms, random))));
}

function resample(terms: number, random: Random): Uint8Array {
  const times = new Uint8Array(terms);
  for (let drawn = 0; drawn < terms; drawn++) times[(random() * terms) | 0]++;
  return times;
}

/** The ordinal distance between two values is the difference of their mid-ranks among the pairable ratings. */
function midranks({ offsets, values }: RatingTable, pairable: readonly number[]): Float64Array {
  const counts = new Map<number, number>();
  for (const term of pairable) {
    for (let i = offsets[term]; i < offsets[term + 1]; i++) counts.set(values[i], (counts.get(values[i]) ?? 0) + 1);
  }
  const ranks = new Map<number, number>();
  let below = 0;
  for (const [value, count] of [...counts].sort(([a], [b]) => a - b)) {
    ranks.set(value, below + count / 2);
    below += count;
  }
  return values.map((value) => ranks.get(value) ?? 0);
}
