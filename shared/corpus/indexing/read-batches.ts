import { mode } from 'd3-array';
import type { Document } from '../../document';
import type { Host } from '../../host';
import type { Job } from '../../job';
import { DEFAULT_LANGUAGE } from '../../text/load-language';
import type { BatchLanguages, Reading } from './batch-reader';
import type { LanguageTally } from './language-tally';

/** A source's first batches are small, so that all threads have work. Later ones are larger, and repeat fewer words. */
const FIRST_BATCH_CHARACTERS = 150_000;
const LAST_BATCH_CHARACTERS = 300_000;
const GROWTH = 1.05;
/** So many batches at the start of a corpus may wait for one that shows its language. */
const MOST_WAITING = 16;

/** Documents of one source, whose place in the corpus is `source`. */
export interface DocumentGroup {
  source: number;
  documents: Document[];
}

interface Pass<Result> extends Reading {
  sources: readonly string[];
  /** Counts each batch that is given out. */
  tally: LanguageTally;
  /** What is done with a batch, usually by a task. */
  work: (group: DocumentGroup, reading: Reading) => Promise<Result>;
}

/**
 * One pass over a corpus, in order and on all threads, with only a few batches in memory. The index and the commands
 * that stream both take it, so they find the same languages and the same words.
 */
export async function* readBatches<Result extends BatchLanguages>(
  host: Host,
  { sources, language, otherwise, tally, work }: Pass<Result>,
  job: Job,
): AsyncGenerator<DocumentGroup & { result: Result }> {
  const guess = otherwise ?? DEFAULT_LANGUAGE;
  const start = async (group: DocumentGroup, usual = guess) => ({
    ...group,
    result: await work(group, { language, otherwise: usual }),
  });
  type Done = Awaited<ReturnType<typeof start>>;
  const waiting: Done[] = [];
  let documentCount = 0;

  /** A batch that is too short to tell is taken to be in the language of most of the text so far, or else of the next. */
  async function* release(next?: string) {
    for (const done of waiting.splice(0)) {
      const usual = otherwise ?? tally.ranked.at(0)?.code ?? next ?? guess;
      const final = done.result.isGuess && usual !== guess ? await start(done, usual) : done;
      tally.add(final.result);
      documentCount += final.documents.length;
      job.report({ stage: `Reading words: ${documentCount.toLocaleString('en')} documents` });
      yield final;
    }
  }

  for await (const done of ahead(groupDocuments(host, sources), start, 2 * host.threads + 1)) {
    job.signal.throwIfAborted();
    const { isGuess, languages, documentLanguages } = done.result;
    waiting.push(done);
    if (!isGuess) yield* release(waiting.length > 1 ? languages[mode(documentLanguages)] : undefined);
    else if (documentCount > 0 || waiting.length === MOST_WAITING) yield* release();
  }
  yield* release();
}

/** The results of some inputs in order, with up to `count` more under way. */
async function* ahead<Input, Output>(
  inputs: AsyncIterable<Input>,
  start: (input: Input) => Promise<Output>,
  count: number,
): AsyncGenerator<Output> {
  const underWay: Promise<Output>[] = [];
  for await (const input of inputs) {
    const output = start(input);
    // A failure surfaces when its turn comes, or not at all if an earlier one ends the run.
    output.catch(() => undefined);
    if (underWay.push(output) > count) yield* underWay.splice(0, 1);
  }
  yield* underWay;
}

/** A batch never spans two sources, so a corpus that has grown finds its earlier ones in the cache. */
async function* groupDocuments(host: Host, sources: readonly string[]): AsyncGenerator<DocumentGroup> {
  for (const [source, id] of sources.entries()) {
    let documents: Document[] = [];
    let size = 0;
    let wanted = FIRST_BATCH_CHARACTERS;
    for await (const read of host.readSource(id)) {
      for (const document of read) {
        documents.push(document);
        size += document.text.length;
        if (size < wanted) continue;
        yield { source, documents };
        documents = [];
        size = 0;
        wanted = Math.min(LAST_BATCH_CHARACTERS, GROWTH * wanted);
      }
    }
    if (documents.length > 0) yield { source, documents };
  }
}
