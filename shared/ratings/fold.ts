import { group } from 'd3-array';
import { tableOfColumns, type RatingColumns, type RatingTable } from './analysis/rating-table';
import { latestAnswers, type Answers } from './answers';
import { PAPERS_RULE } from './gold-rule';
import { itemName, type CheckItem, type RatingEvent, type Study, type StudyItem } from './study';

/** By assignment id. */
export type StudyAnswers = ReadonlyMap<string, Answers>;

interface AnnotatorControls {
  /** A check is passed on its side of the middle of the scale. "Don't know" neither passes nor fails. */
  checks: { item: CheckItem; rating: number; passed: boolean }[];
  repeats: { item: StudyItem; first: number; second: number }[];
}

/** What a study's answers come to. Terms are the study's items, and annotators the study's, each in the same order. */
export interface Responses {
  /** The ratings that count: no practice, checks, second showing of a repeat, or "don't know". */
  table: RatingTable;
  /** By annotator. */
  controls: AnnotatorControls[];
  comments: { term: number; annotator: number; text: string }[];
}

/** The answers that stand. Neither the order of the events nor a repeated one matters. */
export function foldAnswers(events: readonly RatingEvent[]): StudyAnswers {
  return new Map(
    Array.from(
      group(events, (event) => event.assignmentId),
      ([id, own]) => [id, latestAnswers(own.flatMap((event) => event.answers))],
    ),
  );
}

/** Whether any candidate has a rating. It is far quicker than `responsesOf`, as it stops at the first. */
export function hasRatings({ assignments, practice, checks }: Study, answers: StudyAnswers): boolean {
  const controls = new Set([...practice, ...checks].map(({ id }) => id));
  return assignments.some(({ id, itemIds }) =>
    itemIds.some((itemId, place) => (answers.get(id)?.get(place)?.rating ?? null) !== null && !controls.has(itemId)),
  );
}

/** This runs in the window on up to 200,000 answers, so it makes one pass and no object for each. */
export function responsesOf(study: Study, answers: StudyAnswers): Responses {
  const { items, annotators } = study;
  const terms = new Map(items.map(({ id }, term) => [id, term]));
  const checks = new Map(study.checks.map((item) => [item.id, item]));
  const assignments = group(study.assignments, ({ annotatorId }) => annotatorId);
  const columns: RatingColumns = { terms: [], annotators: [], values: [] };
  const comments: Responses['comments'] = [];
  /** By term: the last annotator who was shown it, and their rating or NaN. */
  const shownTo = new Int32Array(items.length).fill(-1);
  const firsts = new Float64Array(items.length);

  const controls = annotators.map(({ id }, annotator) => {
    const own: AnnotatorControls = { checks: [], repeats: [] };
    for (const assignment of assignments.get(id) ?? []) {
      const given = answers.get(assignment.id);
      assignment.itemIds.forEach((itemId, place) => {
        const answer = given?.get(place);
        const rating = typeof answer?.rating === 'number' ? answer.rating : null;
        const term = terms.get(itemId);
        if (term === undefined) {
          const item = checks.get(itemId);
          if (item && rating !== null) own.checks.push({ item, rating, passed: passes(item, rating) });
          return;
        }
        if (answer?.comment) comments.push({ term, annotator, text: answer.comment });
        if (shownTo[term] !== annotator) {
          shownTo[term] = annotator;
          firsts[term] = rating ?? NaN;
          if (rating === null) return;
          columns.terms.push(term);
          columns.annotators.push(annotator);
          columns.values.push(rating);
        } else if (rating !== null && !Number.isNaN(firsts[term])) {
          own.repeats.push({ item: items[term], first: firsts[term], second: rating });
        }
      });
    }
    return own;
  });

  const table = tableOfColumns(
    items.map(itemName),
    annotators.map(({ name }) => name),
    columns,
  );
  return { table, controls, comments };
}

const passes = ({ expected }: CheckItem, rating: number) =>
  expected === 'high' ? rating > PAPERS_RULE.threshold : rating < PAPERS_RULE.threshold;
