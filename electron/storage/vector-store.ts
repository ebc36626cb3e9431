import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { InputFile } from '#shared/files/input-file';
import type { Job } from '#shared/job';
import type { ImportedVectors } from '#shared/storage/project';
import { readVectors } from '#shared/vectors/read-vectors';
import { diskFile } from '../sources/find-files';
import { storeContent, storedFile, storedPath } from './source-store';

const PLAIN = '.vectors';
const PACKED = '.vectors.gz';

/** Checks every entry of a vector file, and then copies it into the data folder as it is. */
export async function importVectors(dataDir: string, path: string, job: Job): Promise<ImportedVectors> {
  const file = diskFile(path);
  let words = 0;
  let dimensions = 0;
  for await (const entries of readVectors(file, job)) {
    for (const entry of entries) dimensions = entry.parse()?.length ?? dimensions;
    words += entries.length;
  }
  async function* bytes() {
    job.report({ stage: 'Copying word vectors' });
    for await (const chunk of file.bytes()) {
      job.signal.throwIfAborted();
      yield chunk;
    }
  }
  const id = await storeContent(dataDir, /\.gz$/i.test(path) ? PACKED : PLAIN, bytes());
  return { id, name: basename(path), words, dimensions };
}

export function openStoredVectors(dataDir: string, id: string): InputFile {
  const [plain, packed] = [PLAIN, PACKED].map((extension) => storedPath(dataDir, id, extension));
  return { ...storedFile(existsSync(packed) ? packed : plain, 'the word vectors'), path: 'The imported vector file' };
}
