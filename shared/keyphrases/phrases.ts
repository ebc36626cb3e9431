import { stringAt } from '../arrays/string-table';
import type { CorpusIndex } from '../corpus/corpus-index';
import { isTied, opensTerm } from '../corpus/names';
import { EMPTY_PHRASE, PhraseTrie } from '../terms/phrase-trie';
import { Boundary } from '../text/boundaries';
import { Kind } from '../text/tokenize';

/** The parts of a hyphenated word count as one word, up to this many tokens in all. */
const MAX_WORDS = 5;
const MAX_TOKENS = 7;

/** The same words wherever they occur in one document. */
export interface Phrase {
  length: number;
  /** The first token of each occurrence, ascending. */
  places: number[];
}

/** Calls `add` for each span of a document that is a candidate, in the order of their first tokens. */
export type SpanFinder = (corpus: CorpusIndex, document: number, add: (first: number, length: number) => void) => void;

/** A document's candidates, with the occurrences of the same words taken together. */
export function phrasesOf(corpus: CorpusIndex, document: number, findSpans: SpanFinder = contentSpans): Phrase[] {
  const trie = new PhraseTrie();
  const phrases: Phrase[] = [];
  const byId: (Phrase | undefined)[] = [];
  findSpans(corpus, document, (first, length) => {
    let id = EMPTY_PHRASE;
    for (let token = first; token < first + length; token++) id = trie.add(id, corpus.tokens.words[token]);
    while (byId.length <= id) byId.push(undefined);
    const known = byId[id];
    if (known) known.places.push(first);
    else phrases.push((byId[id] = { length, places: [first] }));
  });
  return phrases;
}

/**
 * Every run of up to five words within a clause that begins and ends with a content word and holds at most one stop
 * word. A number can end one, as in "Windows 95". A name such as TCP/IP or A-levels is one word, and is never cut.
 */
export const contentSpans: SpanFinder = (corpus, document, add) => {
  const { documents, tokens, words } = corpus;
  const end = documents.starts[document + 1];
  for (let first = documents.starts[document]; first < end; first++) {
    if (!opensTerm(corpus, first) || words.kinds[tokens.words[first]] === Kind.emoji) continue;
    if (!isTied(corpus, first + 1)) add(first, 1);
    for (let last = first + 1, count = 1, stopWords = 0; last < Math.min(end, first + MAX_TOKENS); last++) {
      const word = tokens.words[last];
      const kind = words.kinds[tokens.words[last]];
      if (isTied(corpus, last)) {
        if (!isTied(corpus, last + 1)) add(first, last - first + 1);
        continue;
      }
      if (tokens.boundaries[last] > Boundary.space || (kind !== Kind.word && kind !== Kind.number)) break;
      if (tokens.boundaries[last] === Boundary.space && ++count > MAX_WORDS) break;
      if (isTied(corpus, last + 1)) continue;
      if (words.isContent[word] || kind === Kind.number) add(first, last - first + 1);
      // The small words of "state-of-the-art" are parts of one word.
      else if (tokens.boundaries[last] !== Boundary.hyphen && ++stopWords > 1) break;
    }
  }
};

export const wordsOfPhrase = ({ tokens }: CorpusIndex, { places, length }: Phrase): Uint32Array =>
  tokens.words.subarray(places[0], places[0] + length);

/** The token after a document's title, which is its first if it has none. */
export function titleEnd({ documents, tokens }: CorpusIndex, document: number): number {
  const { length } = stringAt(documents.titles, document);
  let token = documents.starts[document];
  while (token < documents.starts[document + 1] && tokens.starts[token] < length) token++;
  return token;
}
