import type { Document } from '#shared/document';
import type { FileRequest, Repeats } from '#shared/engine/file-requests';
import type { Job } from '#shared/job';
import { LIKENESSES, SeenTexts } from '../sources/duplicates';
import { readStoredSource, storeSource } from './source-store';

/** The documents of a stored source in batches, each with the way in which it repeats an earlier one, if it does. */
async function* judge(dataDir: string, { source, after }: FileRequest<'countRepeats'>, job: Job) {
  job.report({ stage: 'Looking for duplicates' });
  const copies = new SeenTexts();
  const wordings = new SeenTexts();
  for (const earlier of after) {
    for await (const documents of readStoredSource(dataDir, earlier)) {
      job.signal.throwIfAborted();
      for (const document of documents) {
        copies.add(LIKENESSES.copies(document));
        wordings.add(LIKENESSES.duplicates(document));
      }
    }
  }
  for await (const documents of readStoredSource(dataDir, source)) {
    job.signal.throwIfAborted();
    yield documents.map((document): { document: Document; repeat?: keyof Repeats } => {
      if (wordings.add(LIKENESSES.duplicates(document))) return { document };
      return { document, repeat: copies.has(LIKENESSES.copies(document)) ? 'copies' : 'duplicates' };
    });
  }
}

export async function countRepeats(dataDir: string, request: FileRequest<'countRepeats'>, job: Job) {
  const repeats: Repeats = { copies: 0, duplicates: 0 };
  for await (const batch of judge(dataDir, request, job)) {
    for (const { repeat } of batch) if (repeat) repeats[repeat]++;
  }
  return repeats;
}

/** Stores the source anew without its copies, and without its duplicates if those are not to be kept. */
export function dropRepeats(dataDir: string, request: FileRequest<'dropRepeats'>, job: Job) {
  async function* kept() {
    for await (const batch of judge(dataDir, request, job)) {
      yield batch
        .filter(({ repeat }) => !repeat || (repeat === 'duplicates' && request.keepDuplicates))
        .map(({ document }) => document);
    }
  }
  return storeSource(dataDir, kept());
}
