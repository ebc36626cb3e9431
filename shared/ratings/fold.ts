import { group } from 'd3-array';
import { ratingTable, type RatingTable } from './analysis/rating-table';
import { latestAnswers, type Answers } from './answers';
import { PAPERS_RULE } from './gold-rule';
import { nameOf, type Answer, type CheckItem, type RatingEvent, type Study, type StudyItem } from './study';

/** By assignment id. */
export type StudyAnswers = ReadonlyMap<string, Answers>;

/** The ratings that count: by annotator id, then by item id. */
export type Ratings = ReadonlyMap<string, ReadonlyMap<string, number>>;

export interface Response extends Pick<Answer, 'rating' | 'comment'> {
  annotatorId: string;
  item: StudyItem;
  role: 'candidate' | 'practice' | 'check' | 'repeat';
}

interface AnnotatorControls {
  annotatorId: string;
  /** A check is passed on its side of the middle of the scale. "Don't know" neither passes nor fails. */
  checks: { item: CheckItem; rating: number; passed: boolean }[];
  repeats: { item: StudyItem; first: number; second: number }[];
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

/** Every standing answer with what it was about, "don't know" and comments included. */
export function responsesOf(study: Study, answers: StudyAnswers): Response[] {
  const roles = { candidate: study.items, practice: study.practice, check: study.checks };
  const known = new Map(
    (['candidate', 'practice', 'check'] as const).flatMap((role) =>
      roles[role].map((item) => [item.id, { item, role }] as const),
    ),
  );
  const responses: Response[] = [];
  for (const { id, annotatorId, itemIds } of study.assignments) {
    const [own, seen] = [answers.get(id), new Set<string>()];
    itemIds.forEach((itemId, place) => {
      const [answer, about, again] = [own?.get(place), known.get(itemId), seen.has(itemId)];
      seen.add(itemId);
      if (!answer || !about) return;
      const { rating, comment } = answer;
      responses.push({ rating, comment, annotatorId, item: about.item, role: again ? 'repeat' : about.role });
    });
  }
  return responses;
}

/** Leaves out practice, checks, the second showing of a repeat, and "don't know". */
export function foldRatings(responses: readonly Response[]): Ratings {
  const ratings = new Map<string, Map<string, number>>();
  for (const { annotatorId, item, role, rating } of responses) {
    if (role !== 'candidate' || rating === null) continue;
    ratings.set(annotatorId, (ratings.get(annotatorId) ?? new Map<string, number>()).set(item.id, rating));
  }
  return ratings;
}

/** The table's terms are the study's items, and its annotators the study's, each in the same order. */
export function studyTable({ items, annotators }: Study, ratings: Ratings): RatingTable {
  const given = annotators.map(({ id }) => ratings.get(id));
  return ratingTable(
    items.map(({ term, keyphrase }) => nameOf(term, keyphrase?.documentId)),
    annotators.map(({ name }) => name),
    items.flatMap(({ id }, term) =>
      given.flatMap((own, annotator) => {
        const value = own?.get(id);
        return value === undefined ? [] : [{ term, annotator, value }];
      }),
    ),
  );
}

/** How each annotator did on the check items and the hidden repeats, in the order of the study's annotators. */
export function controlsOf(study: Study, responses: readonly Response[]): AnnotatorControls[] {
  const checks = new Map(study.checks.map((item) => [item.id, item]));
  const byAnnotator = group(responses, ({ annotatorId }) => annotatorId);
  const middle = PAPERS_RULE.threshold;
  return study.annotators.map(({ id: annotatorId }) => {
    const controls: AnnotatorControls = { annotatorId, checks: [], repeats: [] };
    const firsts = new Map<string, number>();
    for (const { item, role, rating } of byAnnotator.get(annotatorId) ?? []) {
      if (rating === null) continue;
      const [check, first] = [checks.get(item.id), firsts.get(item.id)];
      if (check) {
        const passed = check.expected === 'high' ? rating > middle : rating < middle;
        controls.checks.push({ item: check, rating, passed });
      } else if (role === 'candidate') firsts.set(item.id, rating);
      else if (first !== undefined) controls.repeats.push({ item, first, second: rating });
    }
    return controls;
  });
}
