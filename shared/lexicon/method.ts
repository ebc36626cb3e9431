import type { z } from 'zod';
import { countOf, type Corpus } from '../corpus/corpus';
import type { CorpusRef } from '../corpus/corpus-ref';
import type { FoundTerm } from '../corpus/find-term';
import { parseOptions, type MethodSummary } from '../method-summary';
import type { VectorContext } from '../vectors/spaces';
import type { Estimate } from './suggestion';

/** What a method is asked. Seeds and decisions are those that occur in the corpus, with at least one seed unless it ignores them. */
export interface Query extends VectorContext {
  contrasts: CorpusRef[];
  seeds: FoundTerm[];
  accepted: FoundTerm[];
  rejected: FoundTerm[];
  /** Whether hashtags and emoji are as welcome as words, whatever the seeds are. */
  anyKind?: boolean;
}

export interface RankedTerm {
  words: number[];
  text: string;
  count: number;
  category?: string;
  newDocuments?: number;
}

/** A score for each of a method's candidates, seeds and decided terms included. -Infinity leaves one out. */
export interface Ranking {
  scores: Float64Array;
  termAt: (candidate: number) => RankedTerm;
  /** For a method that can tell. */
  estimate?: Estimate;
  wantsModel?: boolean;
}

export interface Method extends MethodSummary {
  options: z.ZodType;
  rank: (query: Query, options: unknown) => Promise<Ranking>;
}

interface Definition<Options> extends MethodSummary {
  options: z.ZodType<Options>;
  rank: (query: Query, options: Options) => Promise<Ranking>;
}

/** A method that checks its options before it ranks. */
export function defineMethod<Options>(method: Definition<Options>): Method {
  return { ...method, rank: (query, given) => method.rank(query, parseOptions(method.id, method.options, given)) };
}

export function wordTerm(corpus: Corpus, word: number): RankedTerm {
  return { words: [word], text: corpus.words.displays[word], count: countOf(corpus, word) };
}
