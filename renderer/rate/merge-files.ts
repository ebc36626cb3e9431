import { mergeReturned, type ReturnedFile } from '#shared/formats/ratings/returned-files';
import { screenCount } from '#shared/ratings/kinds';
import { call } from '../engine';
import { counted, formatCount } from '../ui/counts';
import { messageOf } from '../ui/notices';
import { useStudies } from './store';

/** What one file added, or why it added nothing. */
export type MergeResult =
  { fileName: string; gains: string; annotator: string; progress: string } | { refusal: string };

async function mergeFile(file: ReturnedFile): Promise<MergeResult> {
  const studies = useStudies();
  if (!studies.current || !studies.answers) return { refusal: `${file.fileName}: open its study first.` };
  const { assignment, newer, added, changed, done } = mergeReturned(studies.current, studies.answers, file);
  if (newer.length > 0) await studies.record(assignment, newer, file.fileName);
  const gains = [added > 0 && counted(added, 'new rating'), changed > 0 && `${formatCount(changed)} changed`];
  const progress = `${formatCount(done)} of ${formatCount(screenCount(file, assignment.itemIds))} rated`;
  return {
    fileName: file.fileName,
    gains: gains.filter(Boolean).join(', ') || 'Nothing new',
    annotator: studies.current.annotators.find(({ id }) => id === assignment.annotatorId)?.name ?? file.annotator,
    progress,
  };
}

/** Merges returned files, or folders of them, into the current study. One that is refused does not stop the others. */
export async function mergeFiles(paths: string[]): Promise<MergeResult[]> {
  const results: MergeResult[] = [];
  for (const file of await call('readReturned', { paths })) {
    results.push(
      'refusal' in file ? file : await mergeFile(file).catch((error: unknown) => ({ refusal: messageOf(error) })),
    );
  }
  return results;
}
