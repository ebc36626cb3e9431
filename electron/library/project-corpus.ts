import type { Document } from '#shared/document';
import { corpusSourcesIn } from '#shared/storage/project-contents';
import { recordsIn } from '#shared/storage/project-records';
import { UserError } from '#shared/user-error';
import { projectDocuments } from '../storage/project-documents';
import { openProjectFile, type ProjectFile } from '../storage/project-file';

/** Documents that need no reader: a program's own, or a project's. */
export interface ReadySource {
  size: number;
  read: () => AsyncIterable<Document[]> | Iterable<Document[]>;
}

type ProjectSource = ReadySource & { id: string };

/** The sources of a project's corpus in order, and the language that was set for it. The file stays open. */
export async function readProjectCorpus(path: string): Promise<{ sources: ProjectSource[]; language?: string }> {
  const project = await openProjectFile(path);
  const sources = corpusSourcesIn(project.rows).map(({ sourceId, name }) => sourceOf(project, sourceId, name));
  if (sources.length === 0) throw new UserError(`${path}: holds no corpus.`);
  return { sources: await Promise.all(sources), language: recordsIn(project.rows, 'projects')[0].language };
}

async function sourceOf({ path, files }: ProjectFile, id: string, name: string): Promise<ProjectSource> {
  const file = files.find((each) => each.id === id);
  if (!file) throw new UserError(`${path}: was exported without the text of "${name}".`);
  // Reading it through proves its id, under which results are cached.
  let size = 0;
  for await (const chunk of file.bytes()) size += chunk.length;
  return { id, size, read: () => projectDocuments(file) };
}
