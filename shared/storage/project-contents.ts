import { lexiconOf, type Lexicon } from '../lexicon/editing/entry';
import { foldLexicon } from '../lexicon/editing/fold';
import { marksIn } from '../lexicon/editing/history';
import { foldAnswers, hasRatings, responsesOf } from '../ratings/fold';
import { analyse } from '../ratings/gold/analyse';
import { foldChoices } from '../ratings/gold/events';
import type { GoldSet } from '../ratings/gold/gold-set';
import { adjudicated, optionsOf, studyGoldSet } from '../ratings/gold/study-gold';
import { recordsIn } from './project-records';
import type { Row } from './row';

/** Without the deleted ones, oldest first. */
const kept = <Item extends { createdAt: number; deletedAt?: number }>(items: Item[]) =>
  items.filter(({ deletedAt }) => deletedAt === undefined).sort((a, b) => a.createdAt - b.createdAt);

export const corpusSourcesIn = (rows: readonly Row[]) =>
  kept(recordsIn(rows, 'sources')).filter(({ role }) => role === 'corpus');

export function lexiconsIn(rows: readonly Row[]): Lexicon[] {
  const events = recordsIn(rows, 'lexiconEvents');
  return kept(recordsIn(rows, 'lexicons')).map(({ id, name, guidedBy }) => {
    const log = events.filter(({ lexiconId }) => lexiconId === id);
    return { ...lexiconOf(name, foldLexicon(log)), marks: marksIn(log), guidedBy };
  });
}

export const studiesIn = (rows: readonly Row[]) => kept(recordsIn(rows, 'studies'));

/** The studies of any kind that have answers. */
export function answeredStudiesIn(rows: readonly Row[]) {
  const events = recordsIn(rows, 'ratingEvents');
  return studiesIn(rows)
    .map((study) => ({
      name: study.name,
      study,
      answers: foldAnswers(events.filter(({ studyId }) => studyId === study.id)),
    }))
    .filter(({ study, answers }) => hasRatings(study, answers));
}

/** The studies that have ratings on the scale. */
function ratedStudiesIn(rows: readonly Row[]) {
  return answeredStudiesIn(rows)
    .map(({ study, answers }) => {
      const responses = responsesOf(study, answers);
      return { study, responses, table: responses.table };
    })
    .filter(({ table }) => table.values.length > 0);
}

/** Each study's gold set as the app shows it, and then its frozen versions. */
export function goldSetsIn(rows: readonly Row[]): GoldSet[] {
  const events = recordsIn(rows, 'goldEvents');
  return ratedStudiesIn(rows).flatMap(({ study, responses, table }) => {
    const choices = foldChoices(events.filter(({ studyId }) => studyId === study.id));
    const live = studyGoldSet(study, responses, analyse(table, optionsOf(study, choices)));
    return [adjudicated(live, study, choices), ...choices.versions.map(({ set }) => set)];
  });
}
