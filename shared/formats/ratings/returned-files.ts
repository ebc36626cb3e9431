import { groups, sort } from 'd3-array';
import type { RatingCollector } from '../../ratings/analysis/rating-collector';
import { latestAnswers, newerAnswers } from '../../ratings/answers';
import type { StudyAnswers } from '../../ratings/fold';
import { itemsById, nameOf, type Study } from '../../ratings/study';
import { UserError } from '../../user-error';
import { answersAbout, type RatingsFile } from './ratings-file';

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
  const answers = answersAbout(file, assignment?.itemIds.map((id) => items.get(id)?.term) ?? []);
  if (!assignment || !answers) throw new UserError(`${file.fileName}: does not match any packet of “${study.name}”.`);

  const known = standing.get(assignment.id) ?? latestAnswers([]);
  const newer = newerAnswers(answers, known);
  const added = newer.filter(({ place }) => !known.has(place)).length;
  return { assignment, newer, added, changed: newer.length - added, done: known.size + added };
}

/**
 * Collects what counts in returned files, without their study and whatever their order. Practice is marked in them,
 * and a repeat is a term's second showing. Nothing marks a check item, so the caller names those.
 */
export function collectReturned(files: ReturnedFile[], checks: readonly string[], collector: RatingCollector): void {
  for (const file of files) checkStudy(file, files[0].study, ` as ${files[0].fileName} does`);
  const isCheck = new Set(checks.map((term) => term.toLowerCase()));
  const assignments = groups(files, ({ assignmentId }) => assignmentId).map(([, versions]) => versions);
  const inOrder = sort(
    assignments,
    ([{ annotator }]) => annotator,
    ([{ round }]) => round,
  );
  for (const versions of inOrder) {
    const [{ annotator, fileName }] = versions;
    const seen = new Set<string>();
    const answers = latestAnswers(versions.flatMap((version) => version.answers));
    for (const { term, documentId, practice, rating } of sort(answers.values(), ({ place }) => place)) {
      const name = nameOf(term, documentId);
      if (practice || seen.has(name) || isCheck.has(term.toLowerCase())) continue;
      seen.add(name);
      collector.add(name, annotator, rating ?? undefined, () => fileName);
    }
  }
}
