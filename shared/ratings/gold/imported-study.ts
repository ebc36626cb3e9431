import { row, rowOfEachPlace } from '../../arrays/rows';
import { UserError } from '../../user-error';
import { placesByAnnotator, type RatingTable } from '../analysis/rating-table';
import { MOST_CANDIDATES } from '../candidates';
import type { Answer, Study } from '../study';

const LIMITS = { terms: MOST_CANDIDATES, annotators: 500, ratings: 200_000 };

/** Refuses a table that is too large to keep as a study. */
export function checkImportable(table: RatingTable, fileName: string): void {
  const counts = { terms: table.terms.length, annotators: table.annotators.length, ratings: table.values.length };
  for (const what of ['terms', 'annotators', 'ratings'] as const) {
    if (counts[what] <= LIMITS[what]) continue;
    const [found, most] = [counts[what], LIMITS[what]].map((count) => count.toLocaleString('en'));
    throw new UserError(
      `${fileName}: has ${found} ${what}, and a study takes ${most}. “lexloom aggregate” takes more.`,
    );
  }
}

/** Ratings made elsewhere, as a study in which each annotator has answered all that they were asked. */
export function importedStudy(table: RatingTable, fileName: string): { study: Study; answers: Answer[][] } {
  // Assignments repeat an item's id for each of its ratings, so a short one makes the study a fifth of the size.
  const items = table.terms.map((term, place) => ({ id: String(place), term, examples: [] }));
  const termOf = rowOfEachPlace(table.offsets);
  const byAnnotator = placesByAnnotator(table);
  const annotators = table.annotators.map((name) => ({ id: crypto.randomUUID(), name }));
  const given = annotators.map((_, annotator) => [...row(byAnnotator, annotator)]);
  const ratings = Math.max(1, Math.round(table.values.length / items.length));
  const time = Date.now();
  return {
    study: {
      id: crypto.randomUUID(),
      name: fileName.replace(/(?<=.)\.\w+(\.gz)?$/, ''),
      origin: `ratings imported from ${fileName}`,
      instructions: '',
      scale: { low: '', high: '' },
      language: 'en',
      returnTo: '',
      overlap: ratings === annotators.length ? { kind: 'all' } : { kind: 'balanced', ratings },
      repeatShare: 0,
      annotators,
      items,
      practice: [],
      checks: [],
      documents: [],
      assignments: annotators.map(({ id }, annotator) => ({
        id: crypto.randomUUID(),
        annotatorId: id,
        round: 1,
        itemIds: given[annotator].map((at) => items[termOf[at]].id),
      })),
    },
    answers: given.map((places) => places.map((at, place) => ({ place, rating: table.values[at], time }))),
  };
}
