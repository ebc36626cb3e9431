import { sum } from 'd3-array';
import type { Job } from '#shared/job';
import { storedIdsOf } from '#shared/storage/project-records';
import { decodeRow, encodeRow } from '#shared/storage/row';
import { listStored, storeContent } from '../sources/source-store';
import { projectDocuments } from './project-documents';
import { openProjectFile, packProject } from './project-file';
import { writeWhole } from './write-whole';

/** Writes a project's encoded rows to `path`, with its texts and vectors. Gives how many of those were missing. */
export async function exportProject(dataDir: string, rows: string[], path: string, job: Job): Promise<number> {
  const wanted = storedIdsOf(rows.map(decodeRow));
  const files = listStored(dataDir).filter(({ id }) => wanted.delete(id));
  async function* bytes() {
    job.report({ stage: 'Writing the project' });
    for await (const chunk of packProject(rows, files)) {
      job.signal.throwIfAborted();
      yield chunk;
    }
  }
  await writeWhole(path, bytes());
  return wanted.size;
}

/** Copies a project's texts and vectors into the data folder, and gives its encoded rows. */
export async function unpackProject(dataDir: string, path: string, job: Job): Promise<string[]> {
  const project = await openProjectFile(path);
  const total = sum(project.files, ({ size }) => size);
  let done = 0;
  async function* watched(chunks: AsyncIterable<Uint8Array>) {
    for await (const chunk of chunks) {
      job.signal.throwIfAborted();
      job.report({ stage: 'Unpacking the project', fraction: (done += chunk.length) / total });
      yield chunk;
    }
  }
  try {
    let documents = 0;
    for (const file of project.files.filter(({ extension }) => extension === '.jsonl')) {
      for await (const batch of projectDocuments(file)) {
        job.signal.throwIfAborted();
        job.report({ stage: `Checking documents: ${(documents += batch.length).toLocaleString('en')}` });
      }
    }
    for (const file of project.files) await storeContent(dataDir, file.extension, watched(file.bytes()));
    return project.rows.map(encodeRow);
  } finally {
    project.close();
  }
}
