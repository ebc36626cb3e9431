import { cached } from '../../cached';
import type { Document } from '../../document';
import type { Host } from '../../host';
import type { Job } from '../../job';
import { batchAnalysis, type AnalysedBatch, type Batch } from './analyse-batch';
import { checkCharacters, checkFits } from './size-check';

/** A source's first batches are small, so that all threads have work. Later ones are larger, and repeat fewer words. */
const FIRST_BATCH_CHARACTERS = 150_000;
const LAST_BATCH_CHARACTERS = 600_000;
const GROWTH = 1.05;

interface DocumentGroup {
  /** The place of their source in the corpus. */
  source: number;
  documents: Document[];
}

export interface ReadBatch extends DocumentGroup {
  analysis: AnalysedBatch;
}

/**
 * A corpus's documents in order, tokenised on all threads. Each batch is cached by its text and never spans two
 * sources, so a corpus that has grown tags only what is new.
 */
export async function* readBatches(
  host: Host,
  sources: readonly string[],
  options: Omit<Batch, 'texts'>,
  job: Job,
): AsyncGenerator<ReadBatch> {
  await checkFits(host, sources, job);
  const underWay: Promise<ReadBatch>[] = [];
  let documentCount = 0;
  const analyse = async ({ source, documents }: DocumentGroup): Promise<ReadBatch> => {
    const batch = { texts: documents.map((document) => document.text), ...options };
    const analysis = await cached(host, ['batch', sources[source], batch], () => host.runTask(batchAnalysis, batch));
    documentCount += documents.length;
    if (!job.signal.aborted) job.report({ stage: `Reading words: ${documentCount.toLocaleString('en')} documents` });
    return { source, documents, analysis };
  };

  for await (const group of groupDocuments(host, sources)) {
    job.signal.throwIfAborted();
    const batch = analyse(group);
    // A failure surfaces when its turn comes, or not at all if an earlier one ends the run.
    batch.catch(() => undefined);
    underWay.push(batch);
    if (underWay.length > 2 * host.threads) yield* underWay.splice(0, 1);
  }
  yield* underWay;
}

async function* groupDocuments(host: Host, sources: readonly string[]): AsyncGenerator<DocumentGroup> {
  let total = 0;
  for (const [source, id] of sources.entries()) {
    let batch: Document[] = [];
    let size = 0;
    let wanted = FIRST_BATCH_CHARACTERS;
    for await (const document of host.readSource(id)) {
      batch.push(document);
      size += document.text.length;
      total += document.text.length;
      checkCharacters(host, total);
      if (size >= wanted) {
        yield { source, documents: batch };
        [batch, size] = [[], 0];
        wanted = Math.min(LAST_BATCH_CHARACTERS, GROWTH * wanted);
      }
    }
    if (batch.length > 0) yield { source, documents: batch };
  }
}
