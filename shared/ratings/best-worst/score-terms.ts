import { max, mean, range, rollup, shuffler, sum } from 'd3-array';
import { seededRandom } from '../../random';
import { FEWEST_ANSWERS, flagShortfalls } from '../analysis/shortfall';
import type { ExplainedStatistic, Interval, Statistic } from '../analysis/statistic';
import type { Choice, ChoiceTable } from '../choice-table';
import { count, fitLogit, tally, type Fit, type Tally } from './logit';

/** A term is in doubt until its error is this share of the variance of the scores, or it was shown this often. */
const SETTLED = 0.1;
export const MOST_SHOWINGS = 24;
/** Split-half reliability is the mean over as many splits as fit about this many tuples in all. */
const SPLIT_TUPLES = 20_000;
const MOST_SPLITS = 20;
/** Annotators are compared with scores fitted without them, in at most this many groups. */
const FOLDS = 10;
/** Whoever picks the same position as best this often is not reading. */
const SAME_POSITION = 0.9;
const Z_95 = 1.96;

export interface ScoredTerm {
  term: string;
  place: number;
  showings: number;
  /** By the logit model, around 0. These are `null` until the term has been in an answer. */
  score: number | null;
  interval: Interval | null;
  counting: number | null;
  /** From 0 to 1: the chance of being ranked above an average term. */
  weight: number | null;
}

/** `counted` are the table's choices without those of excluded annotators. */
export function scoreTerms(table: ChoiceTable, counted: readonly Choice[]) {
  const size = table.terms.length;
  const tallies = tally(counted);
  const { showings, scores: counting } = count(tallies, size);
  const fit = fitLogit(tallies, size);
  const { scores, errors, variance } = fit;
  const terms = table.terms.map((term, place): ScoredTerm => {
    if (showings[place] === 0)
      return { term, place, showings: 0, score: null, interval: null, counting: null, weight: null };
    const score = scores[place];
    const margin = Z_95 * errors[place];
    return {
      term,
      place,
      showings: showings[place],
      score,
      interval: [score - margin, score + margin],
      counting: counting[place],
      weight: 1 / (1 + Math.exp(-score)),
    };
  });
  const halves = splitHalves(tallies, size, variance);
  const statistics: Record<string, ExplainedStatistic> = {
    splitHalfLogit: {
      ...halves.logit,
      label: 'Split-half reliability (logit)',
      meaning: 'How well scores from two halves of the tuples correlate: 1 is perfect. The whole is surer than a half.',
    },
    splitHalfCounting: {
      ...halves.counting,
      label: 'Split-half reliability (counting)',
      meaning: 'The same for scores by counting, which overlook whom a term was up against.',
    },
  };
  return {
    kind: 'best-worst' as const,
    terms: terms.sort((a, b) => (b.score ?? -1e9) - (a.score ?? -1e9) || (a.term < b.term ? -1 : 1)),
    ...doubtsOf(fit, showings),
    statistics,
    conduct: conductOf(table, variance),
  };
}

/** What a next round is planned from, in the table's order. */
export function doubtsOf({ scores, errors, variance }: Fit, showings: Float64Array) {
  const places = range(scores.length);
  return {
    estimates: places.map((place) => ({ score: scores[place], error: errors[place] })),
    inDoubt: places.filter((place) => showings[place] < MOST_SHOWINGS && errors[place] ** 2 > SETTLED * variance),
  };
}

/** Pearson's, or nothing if either side never varies. */
export function correlation(xs: readonly number[], ys: readonly number[]): number | undefined {
  const [dx, dy] = [xs, ys].map((values) => {
    const centre = mean(values) ?? 0;
    return values.map((value) => value - centre);
  });
  const scale = Math.sqrt(sum(dx, (x) => x * x) * sum(dy, (y) => y * y));
  return scale > 0 ? sum(dx, (x, i) => x * dy[i]) / scale : undefined;
}

/** A tuple's answers all go to one half: halves that share tuples would also share the luck of the draw. */
function splitHalves(tallies: Tally[], size: number, variance: number): Record<'logit' | 'counting', Statistic> {
  const shuffle = shuffler(seededRandom(1));
  const splits = range(Math.min(MOST_SPLITS, Math.ceil(SPLIT_TUPLES / tallies.length))).map(() => {
    const first = shuffle([...tallies]);
    const halves = [first.splice(first.length >> 1), first];
    const counts = halves.map((half) => count(half, size));
    const inBoth = range(size).filter((term) => counts.every(({ showings }) => showings[term] > 0));
    const compare = (fits: { scores: Float64Array }[]) => {
      const [xs, ys] = fits.map(({ scores }) => inBoth.map((term) => scores[term]));
      return inBoth.length > 2 ? correlation(xs, ys) : undefined;
    };
    return { counting: compare(counts), logit: compare(halves.map((half) => fitLogit(half, size, variance))) };
  });
  const statistic = (value?: number): Statistic =>
    value === undefined ? { value: null, reason: 'Too few terms are in two different tuples.' } : { value };
  return {
    logit: statistic(mean(splits, ({ logit }) => logit)),
    counting: statistic(mean(splits, ({ counting }) => counting)),
  };
}

/** An answer orders five of its six pairs. Its mark is the share of those that the other annotators order alike. */
function conductOf({ terms, annotators, choices }: ChoiceTable, variance: number) {
  const marks = annotators.map((): number[] => []);
  const bests = annotators.map((): number[] => []);
  for (const fold of range(annotators.length > 1 ? Math.min(FOLDS, annotators.length) : 0)) {
    const others = tally(choices.filter(({ annotator }) => annotator % FOLDS !== fold));
    const { scores } = fitLogit(others, terms.length, variance);
    const { showings } = count(others, terms.length);
    for (const { annotator, shown, chosen } of choices) {
      if (annotator % FOLDS !== fold) continue;
      bests[annotator].push(chosen[0]);
      const [best, worst] = chosen.map((position) => shown[position]);
      const middle = shown.filter((term) => term !== best && term !== worst);
      const pairs = [
        [best, worst],
        ...middle.flatMap((term) => [
          [best, term],
          [term, worst],
        ]),
      ];
      const known = pairs.filter((pair) => pair.every((term) => showings[term] > 0));
      const mark = mean(known, ([above, below]) => (1 + Math.sign(scores[above] - scores[below])) / 2);
      if (mark !== undefined) marks[annotator].push(mark);
    }
  }
  return flagShortfalls(marks, 0.5).map((conduct, annotator) => {
    const own = bests[annotator];
    const favourite =
      max(
        rollup(
          own,
          ({ length }) => length,
          (position) => position,
        ).values(),
      ) ?? 0;
    // An imported table may list each tuple best first, and then the others agree.
    const isConstant =
      own.length >= FEWEST_ANSWERS && favourite >= SAME_POSITION * own.length && (conduct.agreement ?? 0) < 2 / 3;
    return isConstant ? { ...conduct, flag: 'constant' as const } : conduct;
  });
}
