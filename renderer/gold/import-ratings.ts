import { importedStudy } from '#shared/ratings/gold/imported-study';
import { nextStamp } from '#shared/stamp';
import { write } from '../db/database';
import { created } from '../db/records';
import { call, choosePaths } from '../engine';
import { useProjects } from '../projects/store';
import { useStudies } from '../rate/store';

/** Asks for a table of ratings, and opens it as a new study. */
export async function importRatings(): Promise<void> {
  const project = useProjects().current;
  const filters = [{ name: 'Tables of ratings', extensions: ['csv', 'tsv', 'txt', 'xlsx', 'json', 'jsonl', 'gz'] }];
  const path = (await choosePaths({ kind: 'file', title: 'Import ratings', filters })).at(0);
  if (!project || path === undefined) return;
  const { table, fileName: file } = await call('readRatings', { paths: [path] });
  const { study, answers } = importedStudy(table, file);
  // The study is stored last, so that an import that fails half way leaves none with ratings missing.
  for (const [place, { id: assignmentId }] of study.assignments.entries()) {
    const stamp = nextStamp(table.annotators[place], []);
    await write('ratingEvents', { ...stamp, studyId: study.id, assignmentId, answers: answers[place], file });
  }
  await useStudies().add({ ...created(), ...study, projectId: project.id });
}
