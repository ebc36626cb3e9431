/** Rates with 95% intervals, for which the documents are the sample and not their words. */
import jStat from 'jstat';
import { wilsonInterval } from '../../arrays/wilson-interval';
import type { Measure } from './requests';

export interface Estimate {
  value: number;
  /** `null` where the documents are too few to tell. */
  low: number | null;
  high: number | null;
}

/** Sums over a group's documents. */
export class Size {
  documents = 0;
  words = 0;
  squares = 0;

  add(words: number): void {
    this.documents++;
    this.words += words;
    this.squares += words * words;
  }
}

/** Sums over a group's documents that have a hit. */
export class Uses {
  documents = 0;
  hits = 0;
  squares = 0;
  products = 0;

  add(hits: number, words: number): void {
    this.documents++;
    this.hits += hits;
    this.squares += hits * hits;
    this.products += hits * words;
  }
}

const quantiles = new Map<number, number>();
/** Student's t no longer changes in its third decimal from here on. */
const MANY = 5000;

function tQuantile(degrees: number): number {
  const key = Math.min(degrees, MANY);
  const quantile = quantiles.get(key) ?? jStat.studentt.inv(0.975, key);
  quantiles.set(key, quantile);
  return quantile;
}

export function share(part: number, whole: number, scale = 1): Estimate {
  const [low, high] = wilsonInterval(part / whole, whole);
  return { value: (scale * part) / whole, low: scale * low, high: scale * high };
}

/**
 * A share of documents has Wilson's interval. Hits for each word have the score interval of a Poisson count, widened by
 * how much more the documents vary than such a count would: the variance of a ratio in a cluster sample.
 */
export function rateOf(measure: Measure, uses: Uses, size: Size): Estimate {
  if (measure === 'documents') return share(uses.documents, size.documents, 100);
  const { documents, words } = size;
  const rate = uses.hits / (words || 1);
  if (documents < 2 || words === 0) return { value: 1000 * rate, low: null, high: null };
  const residuals = uses.squares - 2 * rate * uses.products + rate * rate * size.squares;
  const dispersion = Math.max(1, (residuals * documents) / (documents - 1) / (uses.hits || 1));
  const count = uses.hits / dispersion;
  const t = tQuantile(documents - 1);
  const reach = t * Math.sqrt(count + (t * t) / 4);
  const bound = (sign: number) => (1000 * dispersion * (count + (t * t) / 2 + sign * reach)) / words;
  return { value: 1000 * rate, low: count === 0 ? 0 : bound(-1), high: bound(1) };
}

/** The interval of a difference between independent groups, from their own intervals (Newcombe 1998). */
export function difference(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  if (a.low === null || a.high === null || b.low === null || b.high === null) return { value, low: null, high: null };
  return {
    value,
    low: value - Math.hypot(a.value - a.low, b.high - b.value),
    high: value + Math.hypot(a.high - a.value, b.value - b.low),
  };
}
