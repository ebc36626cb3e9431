import { range } from 'd3-array';
import { derive, type Context } from '../corpus/derive';
import { EMPTY_PHRASE, PhraseTrie } from '../terms/phrase-trie';
import { contentSpans, type Phrase } from './phrases';

/** In a larger corpus, documents spread evenly over it stand for all. */
const MAX_TOKENS = 3_000_000;

export interface DocumentFrequencies {
  /** How many documents were counted. */
  documents: number;
  /** In how many of them a phrase occurs; at least 1. */
  of: (phrase: Phrase) => number;
}

export function documentFrequencies(context: Context): Promise<DocumentFrequencies> {
  return derive(context, ['document-frequencies'], ({ corpus }) => {
    const { words } = corpus.tokens;
    const trie = new PhraseTrie();
    const counts = [0];
    const lastSeen = [-1];
    const counted = range(0, corpus.documents.starts.length - 1, Math.ceil(words.length / MAX_TOKENS) || 1);
    // A lone document has each of its phrases, which needs no counting.
    for (const document of counted.length > 1 ? counted : []) {
      // Spans come shortest first from each token, so each goes on from the one before.
      let start = -1;
      let reached = 0;
      let id = EMPTY_PHRASE;
      contentSpans(corpus, document, (first, length) => {
        if (first !== start) {
          start = reached = first;
          id = EMPTY_PHRASE;
        }
        for (; reached < first + length; reached++) {
          id = trie.add(id, words[reached]);
          if (id === counts.length) counts.push(0);
          if (id === lastSeen.length) lastSeen.push(-1);
          if (lastSeen[id] !== document) counts[id]++;
          lastSeen[id] = document;
        }
      });
    }

    function of({ places, length }: Phrase): number {
      const first = places[0];
      let id = trie.find(EMPTY_PHRASE, words[first]);
      for (let token = first + 1; id !== 0 && token < first + length; token++) id = trie.find(id, words[token]);
      return Math.max(1, counts[id]);
    }
    return { documents: counted.length, of };
  });
}
