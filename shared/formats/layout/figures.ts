/** Rows and columns that a spreadsheet worked out from the others. Arithmetic gives them away, in any language. */
import { deviation, max, mean, median, min, sum, variance } from 'd3-array';
import type { Layout } from './layout';

type Values = readonly (number | undefined)[];
type Statistic = (values: number[]) => number | undefined;

const FIGURE_WORD =
  /(?<!\p{L})(?:totals?|sum|means?|averages?|avg|median|sd|std|stdev|stddev|variance|المجموع|الإجمالي|المتوسط)(?!\p{L})/iu;
/** So many figures in agreement are no accident. */
export const BEYOND_CHANCE = 5;
const MOST_FOOTER_ROWS = 8;

const ofPopulation: Statistic = (values) => Math.sqrt(((variance(values) ?? 0) * (values.length - 1)) / values.length);
const COMPUTED: Statistic[] = [mean, sum, deviation, variance, ofPopulation];
/** A person's own ratings may well equal these. */
const PICKED: Statistic[] = [median, min, max, ({ length }) => length];

export const namesFigure = (name: string): boolean => FIGURE_WORD.test(name);

/** A sheet may show a figure to one decimal. */
const agrees = (shown: number, exact = NaN) => Math.abs(shown - exact) < 0.051;

/**
 * Whether each of `figures` is one and the same statistic of its `inputs`; and if so, how many of them are evidence,
 * since their inputs differ. -1 if they are not.
 */
export function evidenceOfFigure(figures: Values, inputs: readonly Values[], alsoPicked = false): number {
  const pairs = figures.flatMap((figure, i) => {
    const values = inputs[i].filter((value) => value !== undefined);
    return figure === undefined || values.length < 2 ? [] : [{ figure, values }];
  });
  const fits = (statistic: Statistic) => pairs.every(({ figure, values }) => agrees(figure, statistic(values)));
  if (pairs.length === 0 || ![...COMPUTED, ...(alsoPicked ? PICKED : [])].some(fits)) return -1;
  return pairs.filter(({ values }) => min(values) !== max(values)).length;
}

/**
 * How many rows at the foot are left out, given each row's term and numbers. "Total" and "mean" are words too, and
 * figures may add up by chance, so such rows are a doubt until the user has counted them.
 */
export function settleFooter(layout: Layout, rows: { line: number; term: string; values: Values }[], given?: number) {
  const mayFollow = ({ term }: { term: string }) => !term || namesFigure(term) || /^(?:min|max|count|n)\b/i.test(term);
  function sumsUp(at: number): boolean {
    const { term, values } = rows[at];
    const isMarked = !term || namesFigure(term);
    if ((!isMarked && (at < BEYOND_CHANCE || values.length < 2)) || !rows.slice(at + 1).every(mayFollow)) return false;
    const above = values.map((_, column) => rows.slice(0, at).map((row) => row.values[column]));
    const isUneven = values.some((value) => value !== undefined && !Number.isInteger(2 * value));
    return evidenceOfFigure(values, above) >= (isMarked ? 0 : isUneven ? 2 : BEYOND_CHANCE);
  }

  let first = Math.max(0, rows.length - (given ?? 0));
  for (let at = rows.length - 1; given === undefined && at >= Math.max(2, rows.length - MOST_FOOTER_ROWS); at--) {
    if (sumsUp(at)) first = at;
  }
  const count = rows.length - first;
  if (count > 0 || given !== undefined) layout.footerRows = count;
  if (count > 0 && given === undefined) {
    layout.doubts.push({
      text: `"${rows[first].term}", on line ${rows[first].line}, seems to sum up the rows above it.`,
      flags: `--footer-rows ${count} to leave it out, or --footer-rows 0 if it is a term`,
    });
  }
  if (count > 0) layout.notes.push(`Left out the rows from line ${rows[first].line} on.`);
  return count;
}
