import type { CorpusRef } from '#shared/corpus/corpus-ref';
import type { MatchEntry } from '#shared/matcher/match-entry';

/** What every call that applies the lexicon takes. */
export interface Applied {
  corpus: CorpusRef;
  entries: MatchEntry[];
}
