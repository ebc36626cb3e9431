import { coOccurrence, measureEdges, type CoOccurrence } from '../corpus/co-occurrence';
import type { Corpus } from '../corpus/corpus';
import { deriveCached, type Context } from '../corpus/derive';
import { Tag } from '../text/tags';
import { Kind } from '../text/tokenize';

/** The co-occurrence graph of candidate words, which the published methods rank. Nodes are word ids. */
export interface WordGraph extends CoOccurrence {
  /** How often each word occurs as a candidate; 0 for a word that is no node. */
  counts: Uint32Array;
  degrees: Uint32Array;
  /** The most passages that any two nodes share. */
  heaviest: number;
}

export function wordGraph(corpus: Corpus, isCandidate: (token: number) => boolean): WordGraph {
  const counts = new Uint32Array(corpus.words.keys.length);
  const edges = coOccurrence(corpus, counts.length, (token) => {
    if (!isCandidate(token)) return -1;
    counts[corpus.tokens.words[token]]++;
    return corpus.tokens.words[token];
  });
  return { ...edges, counts, ...measureEdges(edges) };
}

/** Whether a token is a noun or an adjective; in a language without a tagger, any word that is not a stop word. */
export function isNounOrAdjective({ tokens, words }: Corpus, token: number): boolean {
  const [word, tag] = [tokens.words[token], tokens.tags[token]];
  const fits = tag === Tag.noun || tag === Tag.adjective || tag === Tag.unknown;
  return fits && words.isContent[word] === 1 && words.kinds[word] !== Kind.emoji;
}

export function nounAndAdjectiveGraph(context: Context): Promise<WordGraph> {
  return deriveCached(context, ['word-graph'], ({ corpus }) =>
    wordGraph(corpus, (token) => isNounOrAdjective(corpus, token)),
  );
}
