import { groups, sort } from 'd3-array';
import type { RatingCollector } from '../../ratings/analysis/rating-collector';
import { latestAnswers, newerAnswers } from '../../ratings/answers';
import { ChoiceCollector, type ChoiceTable } from '../../ratings/choice-table';
import type { StudyAnswers } from '../../ratings/fold';
import type { Question } from '../../ratings/sheet';
import { itemsById, nameOf, type Study } from '../../ratings/study';
import { UserError } from '../../user-error';
import { answersAbout, termsOf, type RatingsFile } from './ratings-file';

export interface ReturnedFile extends RatingsFile {
  /** What messages call the file. */
  fileName: string;
}

function checkStudy({ fileName, study }: ReturnedFile, expected: { id: string; name: string }, whose: string): void {
  if (study.id === expected.id) return;
  const which = study.name === expected.name ? `another study, also named` : 'the study';
  throw new UserError(`${fileName}: belongs to ${which} “${study.name}”, not to “${expected.name}”${whose}.`);
}

/** The answers of a returned file that the study lacks or has only in an earlier form. */
export function mergeReturned(study: Study, standing: StudyAnswers, file: ReturnedFile) {
  checkStudy(file, study, '');
  const assignment = study.assignments.find(({ id }) => id === file.assignmentId);
  const items = itemsById(study);
  const answers = answersAbout(file, study, assignment?.itemIds.map((id) => items.get(id)) ?? []);
  if (!assignment || !answers) throw new UserError(`${file.fileName}: does not match any packet of “${study.name}”.`);

  const known = standing.get(assignment.id) ?? latestAnswers([]);
  const newer = newerAnswers(answers, known);
  const added = newer.filter(({ place }) => !known.has(place)).length;
  return { assignment, newer, added, changed: newer.length - added, done: known.size + added };
}

/** The answers that stand in each assignment, whatever the order of the files. */
function standingIn(files: ReturnedFile[]) {
  for (const file of files) checkStudy(file, files[0].study, ` as ${files[0].fileName} does`);
  const assignments = groups(files, ({ assignmentId }) => assignmentId).map(([, versions]) => ({
    file: versions[0],
    answers: sort(latestAnswers(versions.flatMap((version) => version.answers)).values(), ({ place }) => place),
  }));
  return sort(
    assignments,
    ({ file }) => file.annotator,
    ({ file }) => file.round,
  );
}

/**
 * Collects what counts in returned files, without their study. Practice is marked in them, and a repeat is a term's
 * second showing. Nothing marks a check item, so the caller names those.
 */
export function collectReturned(files: ReturnedFile[], checks: readonly string[], collector: RatingCollector): void {
  const isCheck = new Set(checks.map((term) => term.toLowerCase()));
  for (const { file, answers } of standingIn(files)) {
    const seen = new Set<string>();
    for (const { term = '', documentId, practice, rating } of answers) {
      const name = nameOf(term, documentId);
      if (practice || seen.has(name) || isCheck.has(term.toLowerCase())) continue;
      seen.add(name);
      collector.add(name, file.annotator, typeof rating === 'number' ? rating : undefined, () => file.fileName);
    }
  }
}

/** The same for files that answer a `question`. A hit is named by its number, and a document as its packet named it. */
export function returnedChoices(files: ReturnedFile[], question: Question): ChoiceTable {
  const collector = new ChoiceCollector();
  for (const { file, answers } of standingIn(files)) {
    if (JSON.stringify(file.question) !== JSON.stringify(question))
      throw new UserError(`${file.fileName}: answers another question than the other files.`);
    for (const answer of answers) {
      const names = termsOf(answer).map((term) => (answer.hit ? nameOf(term, `hit ${answer.hit}`) : term));
      collector.add(file.annotator, names, Array.isArray(answer.rating) ? answer.rating : undefined);
    }
  }
  return collector.table(question);
}
