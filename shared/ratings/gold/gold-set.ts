import { version } from '../../../package.json';
import type { Stamp } from '../../stamp';
import type { Agreement, AnnotatorReport } from '../analysis/aggregate';
import { FLAGS } from '../analysis/explanations';
import type { TermVerdict } from '../analysis/gold-terms';
import type { RatingTable } from '../analysis/rating-table';
import type { Study, StudyDocument } from '../study';
import type { RatingAnalysis } from './analyse';

export const MADE_WITH = `Lexloom ${version}`;

export interface Adjudication extends Omit<Stamp, 'id'> {
  gold: boolean;
  reason: string;
}

export interface GoldTerm extends TermVerdict {
  /** Its place in the tables of ratings, and among the study's items. */
  place: number;
  /** Overrules the ratings: `gold` follows it. */
  adjudication?: Adjudication;
  keyphrase?: { phrase: string; documentId: string; present: boolean; candidate: boolean };
}

export interface GoldAnnotator extends AnnotatorReport {
  checks?: { asked: number; failed: number };
  /** `gap` is the mean distance between the two ratings of a hidden repeat. */
  repeats?: { asked: number; gap: number };
}

export interface Protocol extends Pick<Study, 'instructions' | 'scale' | 'overlap' | 'repeatShare'> {
  rounds: number;
  practiceItems: number;
  checkItems: number;
}

/** A gold set with all that it was made from, so that it can be exported without its study. */
export interface GoldSet extends Omit<RatingAnalysis, 'terms' | 'annotators' | 'inDoubt'> {
  name: string;
  /** Where the terms came from, as a phrase. */
  origin: string;
  /** The program and its version. */
  madeWith: string;
  /** Set once it is frozen. */
  version?: { name: string; time: number };
  /** Unknown for ratings that come without a study. */
  protocol?: Protocol;
  /** Highest score first, ties by term, unrated ones last. */
  terms: GoldTerm[];
  annotators: GoldAnnotator[];
  /** `term` and `annotator` are places in the tables. */
  comments: { term: number; annotator: number; text: string }[];
  documents: StudyDocument[];
}

/** The gold set as the ratings alone decide it. */
export function goldSetOf(analysis: RatingAnalysis, name: string, origin: string): GoldSet {
  const { rule, raw, counted, agreement, annotators, pairs } = analysis;
  const terms = analysis.terms
    .map((term, place) => ({ place, ...term }))
    .sort((a, b) => (b.score ?? -1) - (a.score ?? -1) || (a.term < b.term ? -1 : 1));
  return {
    name,
    origin,
    madeWith: MADE_WITH,
    rule,
    raw,
    counted,
    agreement,
    annotators,
    pairs,
    terms,
    comments: [],
    documents: [],
  };
}

/** A term's ratings by annotator. A missing rating is not a 0. */
export function ratingsByAnnotator({ annotators, offsets, raters, values }: RatingTable, place: number) {
  const ratings = annotators.map((): number | undefined => undefined);
  for (let i = offsets[place]; i < offsets[place + 1]; i++) ratings[raters[i]] = values[i];
  return ratings;
}

/** What waits for an adjudicator, most disputed first: terms with ratings on both sides, and any other that is `wanted`. */
export function disputedTerms({ terms }: GoldSet, wanted: ReadonlySet<number> = new Set()): GoldTerm[] {
  return terms
    .filter((term) => term.dispute > 0 || term.adjudication !== undefined || wanted.has(term.place))
    .sort((a, b) => b.dispute - a.dispute);
}

/** Why to look at an annotator's work, each as what follows their name. */
export function concernsAbout({ flag, checks }: GoldAnnotator): string[] {
  return [
    ...(flag ? [FLAGS[flag]] : []),
    ...(checks?.failed ? [`failed ${checks.failed} of ${checks.asked} check items`] : []),
  ];
}

export function summaryOf({ counted, terms }: GoldSet) {
  return {
    items: terms.length,
    annotators: new Set(counted.raters).size,
    ratings: counted.values.length,
    goldCount: terms.filter((term) => term.gold).length,
  };
}

export const statisticsOf = (agreement: Agreement) =>
  Object.entries(agreement) as [keyof Agreement, Agreement[keyof Agreement]][];

/** The terms that change side from one gold set to another of the same study. */
export function sideChanges(before: GoldSet, after: GoldSet): { joining: GoldTerm[]; leaving: GoldTerm[] } {
  const wasGold = new Set(before.terms.filter(({ gold }) => gold).map(({ place }) => place));
  return {
    joining: after.terms.filter(({ gold, place }) => gold && !wasGold.has(place)),
    leaving: after.terms.filter(({ gold, place }) => !gold && wasGold.has(place)),
  };
}

/** What the command line and the library give of a set. */
export function reportOf(set: GoldSet, analysis: RatingAnalysis) {
  const { rule, agreement, annotators, pairs } = set;
  const values = Object.fromEntries(statisticsOf(agreement).map(([name, { value }]) => [name, value]));
  const summary = {
    ...summaryOf(set),
    ...(values as Record<keyof Agreement, number | null>),
    inDoubt: analysis.inDoubt.length,
  };
  return { summary, rule, agreement, annotators, pairs, terms: set.terms.map(({ place }) => analysis.terms[place]) };
}
