import { GOLD_THRESHOLD, type RatedTerm } from '../ratings/gold-set';
import type { Study } from '../ratings/study';

export function writeGoldJson({ name, instructions, annotators }: Study, terms: readonly RatedTerm[]): string {
  const file = {
    format: 'lexloom-gold-set',
    version: 1,
    study: name,
    instructions,
    meanAbove: GOLD_THRESHOLD,
    annotators: annotators.map((annotator) => annotator.name),
    // Ratings follow the order of the annotators; a missing one is written as null.
    terms: terms.map(({ term, mean, gold, ratings }) => ({ term, mean: mean ?? null, gold, ratings })),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
