/** Agreement on answers that are one of some classes. An item is the list of its answers. */
import { range, sum } from 'd3-array';
import { percentileInterval } from '../../arrays/percentile-interval';
import { seededRandom } from '../../random';
import { NEGLIGIBLE, NO_OVERLAP, NO_VARIATION, type Statistic } from '../analysis/statistic';

export interface Vote {
  annotator: number;
  /** From 0. */
  label: number;
}

const DRAWS = 1e6;
const FEWEST_RESAMPLES = 100;
const MOST_RESAMPLES = 1000;
const FEWEST_ITEMS_FOR_INTERVAL = 5;

export function countVotes(votes: readonly Vote[], classes: number): number[] {
  const counts = new Array<number>(classes).fill(0);
  for (const { label } of votes) counts[label]++;
  return counts;
}

/** Krippendorff's alpha with the nominal distance, over items with two answers or more. */
export function nominalAlpha(items: readonly Vote[][], classes: number, withInterval = true): Statistic {
  const pairable = items
    .filter(({ length }) => length > 1)
    .map((votes) => {
      const unlike = sum(votes, ({ label }) => votes.filter((other) => other.label !== label).length);
      return { votes, disagreement: unlike / (votes.length - 1) };
    });
  if (pairable.length === 0) return NO_OVERLAP;

  function alphaOf(drawn: typeof pairable): number | undefined {
    const totals = new Float64Array(classes);
    for (const { votes } of drawn) for (const { label } of votes) totals[label]++;
    const all = sum(totals);
    const expected = (all ** 2 - sum(totals, (total) => total ** 2)) / (all - 1);
    return expected > NEGLIGIBLE ? 1 - sum(drawn, ({ disagreement }) => disagreement) / expected : undefined;
  }

  const value = alphaOf(pairable);
  if (value === undefined) return NO_VARIATION;
  if (!withInterval || pairable.length < FEWEST_ITEMS_FOR_INTERVAL) return { value };
  const random = seededRandom(1);
  const resamples = Math.min(MOST_RESAMPLES, Math.max(FEWEST_RESAMPLES, Math.floor(DRAWS / pairable.length)));
  const resample = () => pairable.map(() => pairable[Math.floor(random() * pairable.length)]);
  return { value, interval: percentileInterval(range(resamples).map(() => alphaOf(resample()))) };
}
