import { languageOf, wordless } from '../corpus/corpus';
import type { CorpusRef } from '../corpus/corpus-ref';
import type { Reading } from '../corpus/indexing/batch-reader';
import type { LanguageTally } from '../corpus/indexing/language-tally';
import { readBatches, type DocumentGroup } from '../corpus/indexing/read-batches';
import type { Host } from '../host';
import type { Job } from '../job';
import type { MatchedDocuments } from './hits';
import { batchMatching, type Extras, type MatchedBatch } from './match-batch';
import type { MatchEntry } from './match-entry';
import { unpacked } from './matches';

/** A lexicon, applied to a corpus as it is read. `tally` counts the languages of the documents. */
export interface Stream {
  host: Host;
  corpus: CorpusRef;
  entries: readonly MatchEntry[];
  tally: LanguageTally;
  job: Job;
}

export type StreamedBatch = MatchedDocuments & MatchedBatch & Pick<DocumentGroup, 'documents'>;

/** The senses of a marked term are told apart by all its hits, so they need an index. */
export const canStream = (entries: readonly MatchEntry[]): boolean => entries.every(({ marks }) => !marks);

/** The documents with the matches that an index of them would give, in memory that does not grow with their number. */
export async function* streamMatches(
  { host, corpus, entries, tally, job }: Stream,
  extras: Extras = {},
): AsyncGenerator<StreamedBatch> {
  const lexicon = JSON.stringify(entries);
  const work = ({ documents }: DocumentGroup, reading: Reading) =>
    host.runTask(batchMatching, { texts: documents.map(({ text }) => text), lexicon, ...reading, ...extras });
  const pass = { sources: corpus.sources, language: languageOf(corpus), tally, work };
  // Each batch waits for the next, so that a short corpus without words gives its error alone.
  let held: StreamedBatch | undefined;
  let hasWords = false;
  for await (const { documents, result } of readBatches(host, pass, job)) {
    if (held) yield held;
    hasWords ||= result.words.some(Boolean);
    held = {
      ...result,
      documents,
      matches: unpacked(result.packed),
      count: documents.length,
      documentAt: (document) => documents[document],
      wordsIn: (document) => result.words[document],
    };
  }
  if (!held || !hasWords) throw wordless(host, corpus, 'The corpus');
  yield held;
}
