import { cached } from '../cached';
import type { Host } from '../host';
import type { Job } from '../job';
import { UserError } from '../user-error';
import type { AnalysedBatch } from './analyse-batch';
import type { Document } from './document';
import { MAX_CHARACTERS } from './limits';

const BATCH_CHARACTERS = 200_000;

export interface ReadBatch {
  documents: Document[];
  analysis: AnalysedBatch;
}

/**
 * A corpus's documents in order, tokenised on all threads. Each batch is cached by its text and never spans two
 * sources, so a corpus that has grown tags only what is new.
 */
export async function* readBatches(
  host: Host,
  sources: readonly string[],
  tagAsEnglish: boolean,
  job: Job,
): AsyncGenerator<ReadBatch> {
  const underWay: Promise<ReadBatch>[] = [];
  let documentCount = 0;
  const analyse = async (documents: Document[]): Promise<ReadBatch> => {
    const batch = { texts: documents.map((document) => document.text), tagAsEnglish };
    const analysis = await cached(host, ['batch', batch], () => host.runTask('analyseBatch', batch));
    documentCount += documents.length;
    if (!job.signal.aborted) job.report({ stage: `Reading words: ${documentCount.toLocaleString('en')} documents` });
    return { documents, analysis };
  };

  for await (const documents of groupDocuments(host, sources)) {
    job.signal.throwIfAborted();
    const batch = analyse(documents);
    // A failure surfaces when its turn comes, or not at all if an earlier one ends the run.
    batch.catch(() => undefined);
    underWay.push(batch);
    if (underWay.length > 2 * host.threads) yield* underWay.splice(0, 1);
  }
  yield* underWay;
}

async function* groupDocuments(host: Host, sources: readonly string[]): AsyncGenerator<Document[]> {
  let total = 0;
  for (const source of sources) {
    let [batch, size]: [Document[], number] = [[], 0];
    for await (const document of host.readSource(source)) {
      batch.push(document);
      size += document.text.length;
      total += document.text.length;
      if (total > MAX_CHARACTERS) {
        throw new UserError(
          `The corpus has over ${MAX_CHARACTERS.toLocaleString('en')} characters, which is the limit.`,
        );
      }
      if (size >= BATCH_CHARACTERS) {
        yield batch;
        [batch, size] = [[], 0];
      }
    }
    if (batch.length > 0) yield batch;
  }
}
