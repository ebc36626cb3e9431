import type { CorpusRef } from '#shared/corpus/corpus-ref';
import { phraseRows, phraseSpellingsOf, type PhraseRow, type Proposals } from '#shared/keyphrases/review/rows';
import { call, type CallOptions } from '../engine';

/** The rows of some documents as Review shows them. Whatever applies decisions goes by these, and so agrees with it. */
export async function rowsOf(
  corpus: CorpusRef,
  documents: (Proposals & { document: number })[],
  options: CallOptions,
): Promise<PhraseRow[][]> {
  const gold = documents.map((each) => ({ document: each.document, keyphrases: phraseSpellingsOf(each) }));
  const placed = await call('placePhrases', { corpus, gold }, options);
  return documents.map((each, i) => phraseRows(placed[i], each));
}
