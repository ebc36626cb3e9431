import type { MatchEntry } from '#shared/lexicon/matching/match-entry';
import type { CorpusRef } from '#shared/protocol';

/** What every call that applies the lexicon takes. */
export interface Applied {
  corpus: CorpusRef;
  entries: MatchEntry[];
}
