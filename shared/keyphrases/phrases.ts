import { stringAt } from '../arrays/string-table';
import type { CorpusIndex } from '../corpus/corpus-index';
import { EMPTY_PHRASE, PhraseTrie } from '../terms/phrase-trie';
import { forEachSpanAt } from '../terms/spans';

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
