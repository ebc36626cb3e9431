import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { sum } from 'd3-array';
import type { Job } from '#shared/job';
import { exportedRows } from '#shared/storage/exported-rows';
import { checkRow, filesOfSource, recordsIn, storedIdsOf } from '#shared/storage/project-records';
import { decodeRow, encodeRow, type Row } from '#shared/storage/row';
import { UserError } from '#shared/user-error';
import { projectDocuments } from './project-documents';
import { openProjectFile, packProject, type ProjectFile } from './project-file';
import { isWhole, listStored, readStoredSource, storeContent, storedPath } from './source-store';
import { writeWhole } from './write-whole';

/**
 * Writes a project's encoded rows to `path`, with its texts and vectors, and reads the file back before it takes that
 * name. Gives the names of the texts and vectors that were lost. Without them, it replaces no file.
 */
export async function exportProject(dataDir: string, encoded: string[], path: string, job: Job): Promise<string[]> {
  job.report({ stage: 'Checking the project' });
  const given = encoded.map(decodeRow);
  given.forEach(checkRow);
  const lost = storedIdsOf(given);
  const files: ReturnType<typeof listStored> = [];
  for (const file of listStored(dataDir)) {
    job.signal.throwIfAborted();
    if (lost.has(file.id) && (await isWhole(file.path)) && lost.delete(file.id)) files.push(file);
  }
  const missing = namesOfFiles(given, lost);
  if (missing.length > 0 && existsSync(path)) {
    throw new UserError(
      `${path} was not replaced, because Lexloom has lost its copy of “${missing.join('”, “')}”. ` +
        'Open that project file or import the same files to restore it, or export under a new name.',
    );
  }

  async function* documents() {
    for (const { id } of files.filter(({ extension }) => extension === '.jsonl')) {
      for await (const batch of cancellable(readStoredSource(dataDir, id), job)) yield* batch;
    }
  }
  const rows = (await exportedRows(given, documents())).map(encodeRow);
  job.report({ stage: 'Writing the project' });
  await writeWhole(path, cancellable(packProject(rows, files), job), async (draft) => {
    try {
      await withProject(draft, (project) => checkDocuments(project, job));
    } catch (cause) {
      if (!(cause instanceof UserError)) throw cause;
      throw new UserError(`${path} was not saved: it could not be read back (${cause.message})`, { cause });
    }
  });
  return missing;
}

/** Copies a project's texts and vectors into the data folder, and gives its encoded rows. */
export function unpackProject(dataDir: string, path: string, job: Job): Promise<string[]> {
  return withProject(path, async (project) => {
    await checkDocuments(project, job);
    const total = sum(project.files, ({ size }) => size);
    let done = 0;
    async function* watched(chunks: AsyncIterable<Uint8Array>) {
      for await (const chunk of cancellable(chunks, job)) {
        job.report({ stage: 'Unpacking the project', fraction: (done += chunk.length) / total });
        yield chunk;
      }
    }
    const fresh = project.files
      .map(({ id, extension }) => storedPath(dataDir, id, extension))
      .filter((each) => !existsSync(each));
    try {
      for (const file of project.files) await storeContent(dataDir, file.extension, watched(file.bytes()));
    } catch (error) {
      for (const each of fresh) await rm(each, { force: true });
      throw error;
    }
    return project.rows.map(encodeRow);
  });
}

async function withProject<Value>(path: string, work: (project: ProjectFile) => Promise<Value>): Promise<Value> {
  const project = await openProjectFile(path);
  return work(project).finally(() => project.close());
}

async function checkDocuments({ files }: ProjectFile, job: Job): Promise<void> {
  let documents = 0;
  for (const file of files.filter(({ extension }) => extension === '.jsonl')) {
    for await (const batch of cancellable(projectDocuments(file), job)) {
      job.report({ stage: `Checking documents: ${(documents += batch.length).toLocaleString('en')}` });
    }
  }
}

async function* cancellable<Item>(items: AsyncIterable<Item>, { signal }: Job): AsyncGenerator<Item> {
  for await (const item of items) {
    signal.throwIfAborted();
    yield item;
  }
}

function namesOfFiles(rows: Row[], ids: Set<string>): string[] {
  return [
    ...recordsIn(rows, 'sources').filter(
      (source) => source.deletedAt === undefined && filesOfSource(source).some((id) => ids.has(id)),
    ),
    ...recordsIn(rows, 'projects').flatMap(({ vectors }) => (vectors && ids.has(vectors.id) ? [vectors] : [])),
  ].map(({ name }) => name);
}
