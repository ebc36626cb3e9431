import type { CorpusText } from '../corpus/corpus';
import type { TextContext } from '../corpus/derive';
import { countWords, documentAt } from '../corpus/stored-documents';
import type { Document } from '../document';
import { inTurns } from '../job';
import { matchCorpus } from './match-corpus';
import type { MatchEntry } from './match-entry';
import type { Matches } from './matches';
import { negationTest, type NegationTest } from './negated';
import type { Tokenised } from './tokenised';

/** A dictionary's matches in a corpus, as its scores count them. */
export interface Hits {
  matches: Matches;
  /** The matches of document `d` are those from `offsets[d]` up to `offsets[d + 1]`. */
  offsets: Uint32Array;
  /** By match. */
  isNegated: Uint8Array;
}

/** Some documents with their hits: a page of an index, or a batch of a stream. */
export interface MatchedDocuments extends Hits {
  count: number;
  documentAt: (document: number) => Document;
  wordsIn: (document: number) => number;
}

const known = new WeakMap<Matches, Hits>();

export async function findHits(context: TextContext, entries: readonly MatchEntry[]): Promise<Hits> {
  const matches = await matchCorpus(context, entries);
  const hits = known.get(matches) ?? (await placeHits(context, matches));
  known.set(matches, hits);
  return hits;
}

async function placeHits({ corpus, job }: TextContext, matches: Matches): Promise<Hits> {
  const { starts } = corpus.documents;
  const { hits, place } = hitPlacer(matches, starts, negationTest(corpus.forms, corpus.allRules)(corpus.tokens));
  await inTurns(job, 'Finding negations', starts.length - 1, place);
  return hits;
}

/** `place` takes each document in turn, and fills in its `hits`. */
export function hitPlacer(matches: Matches, starts: Uint32Array, negates?: NegationTest) {
  const offsets = new Uint32Array(starts.length);
  const isNegated = new Uint8Array(matches.count);
  let match = 0;
  function place(document: number): void {
    for (; match < matches.count && matches.at(match).first < starts[document + 1]; match++)
      if (negates?.(matches.at(match).first, starts[document])) isNegated[match] = 1;
    offsets[document + 1] = match;
  }
  return { hits: { matches, offsets, isNegated }, place };
}

/** The documents of a corpus from `first` up to `end`, numbered from 0. */
export const pageOf = (corpus: CorpusText, hits: Hits, first: number, end: number): MatchedDocuments => ({
  ...hits,
  offsets: hits.offsets.subarray(first, end + 1),
  count: Math.max(0, end - first),
  documentAt: (i) => documentAt(corpus, first + i),
  wordsIn: (i) => countWords(corpus, corpus.documents.starts[first + i], corpus.documents.starts[first + i + 1]),
});

/** How many words lie inside the matches. Two matches may share one. */
export function wordsInside(text: Tokenised, { count, at }: Matches): number {
  let words = 0;
  for (let match = 0, counted = 0; match < count; match++) {
    const { first, last } = at(match);
    words += countWords(text, Math.max(first, counted), last + 1);
    counted = last + 1;
  }
  return words;
}
