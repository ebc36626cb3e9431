import { createHash } from 'node:crypto';
import type { Document } from '#shared/document';
import type { InputFile } from '#shared/files/input-file';
import { documentsOf } from '#shared/formats/documents/documents';
import { readOptions, type ReadOptions } from '#shared/formats/tables/read-options';
import type { Warn } from '#shared/formats/tables/reader';
import { unattended, type Job } from '#shared/job';
import { UserError } from '#shared/user-error';
import { LIKENESSES, SeenTexts } from './duplicates';
import { findFiles, type DiskFile } from './find-files';

const ignore: Warn = () => undefined;
/** Later ids are still compared with these, and memory stays flat for a file of any size. */
const REMEMBERED_IDS = 1_000_000;

/** The documents of files and folders, in a fixed order. `warn` hears of everything that is skipped. */
export async function* readSourceDocuments(
  paths: string[],
  options: ReadOptions = {},
  job: Job = unattended,
  warn: Warn = ignore,
): AsyncGenerator<Document> {
  for await (const batch of readDocumentBatches(paths, options, job, warn)) {
    for (const document of batch) yield document;
  }
}

export async function* readDocumentBatches(
  paths: string[],
  options: ReadOptions = {},
  job: Job = unattended,
  warn: Warn = ignore,
): AsyncGenerator<Document[]> {
  const files = watched(await findFiles(paths, job, warn), job);
  let lastWarning = '';
  let count = 0;
  let dropped = 0;
  const seen = new SeenTexts();
  const ids = new SeenTexts();
  const repeated = { first: '', count: 0 };
  for await (const batch of documentsOf(files, options, (message) => warn((lastWarning = message)))) {
    job.signal.throwIfAborted();
    count += batch.length;
    const kept = options.dropDuplicates ? batch.filter((document) => seen.add(LIKENESSES.duplicates(document))) : batch;
    dropped += batch.length - kept.length;
    for (const { id } of kept) {
      const isRepeat = ids.size < REMEMBERED_IDS ? !ids.add(id) : ids.has(id);
      if (isRepeat && repeated.count++ === 0) repeated.first = id;
    }
    yield kept;
  }
  if (repeated.count > 0) {
    const more = repeated.count > 1 ? ` (and ${(repeated.count - 1).toLocaleString('en')} more like it)` : '';
    warn(`The id ${JSON.stringify(repeated.first)} comes again${more}. All these documents were kept.`);
  }
  if (dropped > 0)
    warn(
      `Dropped ${dropped.toLocaleString('en')} of ${count.toLocaleString('en')} documents as duplicates or reposts.`,
    );
  if (count === 0) throw new UserError(`None of the ${files.length} files holds a document. ${lastWarning}`);
}

/** The same files, which report how much of them has been read and stop when the job is cancelled. */
function watched(files: DiskFile[], job: Job): InputFile[] {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let before = 0;
  let percent = -1;
  return files.map((file) => {
    const start = before;
    before += file.size;
    async function* bytes() {
      let position = start;
      for await (const chunk of file.bytes()) {
        job.signal.throwIfAborted();
        position += chunk.length;
        const reached = Math.min(100, Math.floor((100 * position) / total));
        if (reached > percent) job.report({ stage: 'Reading documents', fraction: (percent = reached) / 100 });
        yield chunk;
      }
    }
    return { ...file, bytes };
  });
}

/** A hash of all that decides which documents `readSourceDocuments` gives, found without parsing them. */
export async function sourceDigest(paths: string[], options: ReadOptions = {}, warn: Warn = ignore): Promise<string> {
  // Parsing puts the options in a fixed order and drops whatever else the object holds.
  const hash = createHash('sha256').update(JSON.stringify(readOptions.parse(options)));
  for (const file of await findFiles(paths, unattended, warn)) {
    hash.update(JSON.stringify([file.name, file.size]));
    for await (const chunk of file.bytes()) hash.update(chunk);
    for await (const chunk of file.companion?.bytes() ?? []) hash.update(chunk);
  }
  return hash.digest('hex');
}
