import type { Corpus } from '../corpus/corpus';
import { deriveCached, type Context } from '../corpus/derive';
import { capitalShares } from '../terms/capitals';
import { coOccurrence, measureEdges, type CoOccurrence } from '../terms/co-occurrence';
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

async function wordGraph({ corpus, job }: Context, isCandidate: (token: number) => boolean): Promise<WordGraph> {
  const counts = new Uint32Array(corpus.words.keys.length);
  const edges = coOccurrence(corpus, counts.length, (token) => {
    if (!isCandidate(token)) return -1;
    counts[corpus.tokens.words[token]]++;
    return corpus.tokens.words[token];
  });
  return { ...edges, counts, ...(await measureEdges(edges, job)) };
}

/** A noun that has a capital more often than this is a name. */
const NAME_SHARE = 0.6;

/**
 * Tells which tokens are common nouns or adjectives of two letters or more.
 * In a language without a tagger, that is taken to be any word but a stop word.
 */
export function nounsAndAdjectives(corpus: Corpus): (token: number) => boolean {
  const { tokens } = corpus;
  const capitals = capitalShares(corpus);
  const isWord = contentWords(corpus);
  return (token) => {
    const word = tokens.words[token];
    const tag = tokens.tags[token];
    const isCommonNoun = tag === Tag.noun && capitals[word] <= NAME_SHARE;
    return isWord[word] === 1 && (isCommonNoun || tag === Tag.adjective || tag === Tag.unknown);
  };
}

/** 1 for each content word but emoji and single letters, which the papers count as symbols. */
function contentWords({ words: { isContent, kinds, keys } }: Corpus): Uint8Array {
  return isContent.map((content, word) =>
    Number(content && kinds[word] !== Kind.emoji && !/^\p{Cased}$/u.test(keys[word])),
  );
}

export function contentWordGraph(context: Context): Promise<WordGraph> {
  return deriveCached(context, ['content-word-graph'], (own) => {
    const isWord = contentWords(own.corpus);
    return wordGraph(own, (token) => isWord[own.corpus.tokens.words[token]] === 1);
  });
}

export function nounAndAdjectiveGraph(context: Context): Promise<WordGraph> {
  return deriveCached(context, ['word-graph'], (own) => wordGraph(own, nounsAndAdjectives(own.corpus)));
}
