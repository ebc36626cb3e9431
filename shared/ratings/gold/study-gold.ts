import { mean } from 'd3-array';
import type { AggregateOptions, Treatment } from '../analysis/aggregate';
import type { Responses } from '../fold';
import { lastRound, type Study } from '../study';
import type { RatingAnalysis } from './analyse';
import type { GoldChoices } from './events';
import { goldSetOf, type GoldSet, type Protocol } from './gold-set';

export function optionsOf({ annotators }: Study, { rule, treatments }: GoldChoices): AggregateOptions {
  const named = (treatment: Treatment) =>
    annotators.filter(({ id }) => treatments.get(id) === treatment).map(({ name }) => name);
  return { ...rule, exclude: named('excluded'), reverse: named('reversed') };
}

export function protocolOf(study: Study): Protocol {
  const { instructions, scale, overlap, repeatShare, practice, checks } = study;
  return {
    instructions,
    scale,
    overlap,
    repeatShare,
    rounds: lastRound(study),
    practiceItems: practice.length,
    checkItems: checks.length,
  };
}

/** `analysis` is of the study's table, whose terms and annotators are in the study's order. */
export function studyGoldSet(study: Study, { controls, comments }: Responses, analysis: RatingAnalysis): GoldSet {
  const set = goldSetOf(analysis, study.name, study.origin);
  const { items, documents } = study;
  return {
    ...set,
    documents,
    protocol: protocolOf(study),
    terms: set.terms.map((term) => {
      const { term: phrase, keyphrase } = items[term.place];
      if (!keyphrase) return term;
      const { documentId, present, candidate } = keyphrase;
      return { ...term, keyphrase: { phrase, documentId, present, candidate } };
    }),
    annotators: set.annotators.map((annotator, place) => {
      const { checks, repeats } = controls[place];
      const failed = checks.filter(({ passed }) => !passed).length;
      const gap = mean(repeats, ({ first, second }) => Math.abs(first - second));
      return {
        ...annotator,
        checks: checks.length > 0 ? { asked: checks.length, failed } : undefined,
        repeats: gap === undefined ? undefined : { asked: repeats.length, gap },
      };
    }),
    comments,
  };
}

export function adjudicated(set: GoldSet, { items }: Study, { adjudications }: GoldChoices): GoldSet {
  const terms = set.terms.map((term) => {
    const adjudication = adjudications.get(items[term.place].id);
    return adjudication ? { ...term, gold: adjudication.gold, adjudication } : term;
  });
  return { ...set, terms };
}
