import { choicesOf } from '../choice-table';
import { foldAnswers } from '../fold';
import type { RatingEvent, Study } from '../study';
import { foldChoices, type GoldChoices } from './events';
import { analyseChoices, resultsOf, type ChoiceAnalysis, type ResultOptions, type Results } from './results';
import { optionsOf, protocolOf } from './study-gold';

export function resultOptionsOf(study: Study, choices: GoldChoices): ResultOptions {
  const { exclude, reverse } = optionsOf(study, choices);
  return { exclude, reverse, labelRule: choices.labelRule };
}

/** `analysis` is of the study's table. Adjudications overrule it. */
export function studyResults(study: Study, analysis: ChoiceAnalysis, { labellings }: GoldChoices): Results {
  const results = { ...resultsOf(analysis, study.name, study.origin), protocol: protocolOf(study) };
  if (results.kind !== 'categories') return results;
  const terms = results.terms.map((term) => {
    const labelling = labellings.get(study.items[term.place].id);
    if (!labelling) return term;
    const { categories, ...adjudication } = labelling;
    return { ...term, categories, adjudication };
  });
  return { ...results, terms };
}

/**
 * The final categories of each document that a study coded, by the document's id in the corpus: after exclusions, by
 * the study's rule, and as adjudicated. An empty list means that none fits. A document without an answer, or with an
 * undecided tie, is left out. Any other study gives an empty map.
 */
export function documentLabels(
  study: Study,
  ratingEvents: readonly RatingEvent[],
  goldEvents: Parameters<typeof foldChoices>[0],
): Map<string, string[]> {
  const { question } = study;
  if (question?.kind !== 'categories' || question.unit !== 'document') return new Map();
  const choices = foldChoices(goldEvents);
  const table = choicesOf(study, question, foldAnswers(ratingEvents));
  const results = studyResults(study, analyseChoices(table, resultOptionsOf(study, choices)), choices);
  const coded = results.kind === 'categories' ? results.terms : [];
  return new Map(coded.flatMap(({ term, categories }) => (categories ? [[term, categories] as const] : [])));
}
