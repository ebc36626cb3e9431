import { extent } from 'd3-array';
import { TOP_RATING } from '../../../ratings/sheet';
import { UserError } from '../../../user-error';
import type { Layout } from '../../layout/layout';
import { isBlank, numberIn } from '../../tables/cells';

type Scale = NonNullable<Layout['scale']>;

/** "10 (very relevant)", "0 - not at all", "Very relevant (10)". */
const LABELLED = /^([-−]?\p{Nd}+)(?:\s*[-–—:=.(]\s*|\s+)\p{L}\P{Nd}*$|^\p{L}\P{Nd}*?[(\n]([-−]?\p{Nd}+)\)?$/u;
/** Shorter scales in common use, each with the number of ratings that would hardly all fall within it by chance. */
const USUAL_SCALES = [
  { high: 5, ratings: 12 },
  { high: 7, ratings: 40 },
];

/** The number in a cell, which may have the label of its point on the scale. NaN if it holds none. */
export function ratingIn(cell: string): number {
  const plain = numberIn(cell);
  if (!Number.isNaN(plain) || cell.length > 200) return plain;
  const match = LABELLED.exec(cell);
  return match ? numberIn(match.at(1) ?? match[2]) : NaN;
}

/** Settles the scale of some ratings. Stars, or a label on the highest rating, say more than bare numbers do. */
export function settleScale(layout: Layout, cells: readonly string[], given?: Scale, areStars = false): Scale {
  const rated = cells.filter((cell) => !Number.isNaN(ratingIn(cell)));
  const [lowest = 0, highest = TOP_RATING] = extent(rated, ratingIn);
  const hasLabel = (value: number) => rated.some((cell) => ratingIn(cell) === value && Number.isNaN(numberIn(cell)));
  const usual = USUAL_SCALES.find(
    ({ high, ratings }) => lowest >= 1 && highest <= high && (areStars || rated.length >= ratings),
  );
  const stated = highest !== TOP_RATING && lowest < highest && hasLabel(highest) && hasLabel(lowest);
  const likely: Scale | undefined = stated ? [lowest, highest] : usual && [1, usual.high];
  if (likely && !given) {
    layout.doubts.push({
      text: `The scale seems to run from ${likely[0]} to ${likely[1]}, since no rating lies outside that.`,
      flags: `--scale ${likely.join('..')}, or --scale 0..${TOP_RATING}`,
    });
  }
  const [low, high] = (layout.scale = given ?? likely ?? [0, TOP_RATING]);
  if (low !== 0 || high !== TOP_RATING) {
    layout.notes.push(`The scale is mapped evenly: ${low} counts as 0, and ${high} as ${TOP_RATING}.`);
  }
  return layout.scale;
}

/** A rating on Lexloom's scale. A blank is no rating, and 0 is one. */
export function parseRating(cell: string, [low, high]: Scale, place: () => string): number | undefined {
  const given = ratingIn(cell);
  const rating = low === 0 && high === TOP_RATING ? given : (TOP_RATING * (given - low)) / (high - low) + 0;
  if (rating >= 0 && rating <= TOP_RATING) return rating;
  if (isBlank(cell)) return undefined;
  const remedy = Number.isNaN(given)
    ? ''
    : ' State another scale (--scale), or leave its column out (--ignore-column).';
  throw new UserError(`${place()}: "${cell.slice(0, 40)}" is not a rating from ${low} to ${high}.${remedy}`);
}
