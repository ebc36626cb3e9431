import { mean } from 'd3-array';
import { row } from '../../arrays/rows';
import { UserError } from '../../user-error';
import { PAPERS_RULE, type GoldRule } from '../gold-rule';
import { TOP_RATING } from '../sheet';
import { correctForBias } from './bias';
import { checkConsistency, type Flag } from './careless-annotators';
import { fleissKappa } from './fleiss-kappa';
import { judgeTerms, type TermVerdict } from './gold-terms';
import { intraclassCorrelation } from './intraclass-correlation';
import { krippendorffAlpha } from './krippendorff-alpha';
import { termsInDoubt } from './next-round';
import { placesByAnnotator, ratingsOf, ratingTable, type RatingTable } from './rating-table';
import type { Statistic } from './statistic';

/** How the raw ratings are read. They themselves never change. */
export interface AggregateOptions extends Partial<GoldRule> {
  /** Annotators to leave out, and those whose scale to turn round, by name. */
  exclude?: string[];
  reverse?: string[];
}

export const TREATMENTS = ['counted', 'reversed', 'excluded'] as const;
export type Treatment = (typeof TREATMENTS)[number];

export interface AnnotatorReport {
  name: string;
  treatment: Treatment;
  /** These describe the ratings as they were given, whatever is excluded or reversed. */
  ratings: number;
  mean: number | null;
  /** How many of their ratings round to 0, to 1, and so on to 10. */
  distribution: number[];
  correlation: number | null;
  flag: Flag | null;
  /** How much higher than the others they rate, as counted. */
  bias: number;
}

export type Agreement = Record<'alphaInterval' | 'alphaOrdinal' | 'icc2_1' | 'icc2_k' | 'fleissKappa', Statistic>;

export interface Aggregate {
  rule: GoldRule;
  /** The ratings as counted. */
  counted: RatingTable;
  agreement: Agreement;
  /** In the table's order, as are the annotators. */
  terms: TermVerdict[];
  annotators: AnnotatorReport[];
  /** The places of the terms that need one more rating. */
  inDoubt: number[];
}

export function aggregate(raw: RatingTable, options: AggregateOptions = {}): Aggregate {
  const rule = {
    average: options.average ?? PAPERS_RULE.average,
    threshold: options.threshold ?? PAPERS_RULE.threshold,
  };
  const treatments = treatmentsOf(raw, options);
  const counted = amended(raw, treatments);
  const { biases, corrected } = correctForBias(counted);
  const { single, average } = intraclassCorrelation(counted);
  return {
    rule,
    counted,
    agreement: {
      alphaInterval: krippendorffAlpha(counted, 'interval'),
      alphaOrdinal: krippendorffAlpha(counted, 'ordinal'),
      icc2_1: single,
      icc2_k: average,
      fleissKappa: fleissKappa(counted, rule.threshold),
    },
    terms: judgeTerms(counted, corrected, rule),
    annotators: reportAnnotators(raw, treatments, biases),
    inDoubt: termsInDoubt(counted, rule.threshold, corrected),
  };
}

export function treatmentsOf(
  { annotators }: { annotators: string[] },
  { exclude = [], reverse = [] }: AggregateOptions,
): Treatment[] {
  const placeOf = (name: string) => {
    const place = annotators.findIndex((each) => each.toLowerCase() === name.toLowerCase());
    if (place < 0) throw new UserError(`There is no annotator named "${name}".`);
    return place;
  };
  const treatments = annotators.map((): Treatment => 'counted');
  for (const name of reverse) treatments[placeOf(name)] = 'reversed';
  for (const name of exclude) treatments[placeOf(name)] = 'excluded';
  return treatments;
}

function amended(table: RatingTable, treatments: Treatment[]): RatingTable {
  if (treatments.every((treatment) => treatment === 'counted')) return table;
  const ratings = ratingsOf(table).filter(({ annotator }) => treatments[annotator] !== 'excluded');
  for (const rating of ratings) {
    // Unrounded, 10 − 9.9 would not tie with another annotator's 0.1.
    if (treatments[rating.annotator] === 'reversed') rating.value = Number((TOP_RATING - rating.value).toFixed(12));
  }
  return ratingTable(table.terms, table.annotators, ratings);
}

function reportAnnotators(table: RatingTable, treatments: Treatment[], biases: Float64Array): AnnotatorReport[] {
  const places = placesByAnnotator(table);
  return checkConsistency(table).map(({ correlation = null, flag }, annotator) => {
    const own = row(places, annotator);
    const distribution = Array.from({ length: TOP_RATING + 1 }, () => 0);
    for (const place of own) distribution[Math.round(table.values[place])]++;
    const average = mean(own, (place) => table.values[place]) ?? null;
    return {
      name: table.annotators[annotator],
      treatment: treatments[annotator],
      ratings: own.length,
      mean: average,
      distribution,
      correlation,
      flag,
      bias: biases[annotator],
    };
  });
}
