import { stringAt } from '../arrays/string-table';
import type { CorpusIndex } from '../corpus/corpus-index';
import { EMPTY_PHRASE, PhraseTrie } from '../terms/phrase-trie';
import { forEachSpanAt } from '../terms/spans';

/** About so many are taken from one document, and this share more at its start. */
const MOST_PHRASES = 100_000;
const OPENING_ROOM = 0.1;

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
  const { words } = corpus.tokens;
  const start = corpus.documents.starts[document];
  const tokens = corpus.documents.starts[document + 1] - start;
  const trie = new PhraseTrie();

  function idOf(first: number, length: number, mayBeNew: boolean): number {
    let id = EMPTY_PHRASE;
    for (let token = first; token < first + length; token++) {
      id = mayBeNew ? trie.add(id, words[token]) : trie.find(id, words[token]);
      if (id === EMPTY_PHRASE) break;
    }
    return id;
  }
  // A very long document has millions of phrases. The room for new ones grows evenly through it, so that one which
  // recurs gets in sooner or later. Only then are their places gathered.
  const isLong = tokens > MOST_PHRASES;
  if (isLong) {
    findSpans(corpus, document, (first, length) => {
      idOf(first, length, trie.size < MOST_PHRASES * (OPENING_ROOM + (first - start) / tokens));
    });
  }

  const phrases: Phrase[] = [];
  const byId: (Phrase | undefined)[] = [];
  findSpans(corpus, document, (first, length) => {
    const id = idOf(first, length, !isLong);
    if (id === EMPTY_PHRASE) return;
    while (byId.length <= id) byId.push(undefined);
    const known = byId[id];
    if (known) known.places.push(first);
    else phrases.push((byId[id] = { length, places: [first] }));
  });
  return phrases;
}

/** Every span that can be a term without recurring. */
export const contentSpans: SpanFinder = (corpus, document, add) => {
  const { starts } = corpus.documents;
  for (let first = starts[document]; first < starts[document + 1]; first++) forEachSpanAt(corpus, first, add);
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
