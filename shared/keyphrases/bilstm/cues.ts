/** What a token's sentence cannot tell: how its word stands in the whole of a long document. */
import { mean } from 'd3-array';
import type { CorpusIndex } from '../../corpus/corpus-index';
import { EMPTY_PHRASE, PhraseTrie } from '../../terms/phrase-trie';
import type { Example } from '../method';
import { titleEnd } from '../phrases';

export const CUE_COUNT = 5;
/** The paper's longest abstract has 994 words. */
const LONG_DOCUMENT = 1000;

export function needsCues({ documents: { starts } }: CorpusIndex, examples: readonly Example[]): boolean {
  return (mean(examples, ({ document }) => starts[document + 1] - starts[document]) ?? 0) > LONG_DOCUMENT;
}

/**
 * For a content word: how often the document has it, has it with the word before and with the word after, whether
 * the title has it, and how early it first occurs. Zeros for any other token.
 */
export function cueReader(corpus: CorpusIndex, document: number): (token: number) => number[] {
  const [first, end] = corpus.documents.starts.subarray(document);
  const words = corpus.tokens.words.subarray(first, end);
  const titleLength = titleEnd(corpus, document) - first;
  const trie = new PhraseTrie();
  const isContent = (i: number) => corpus.words.isContent[words[i]] === 1;
  const singles = words.map((word, i) => (isContent(i) ? trie.add(EMPTY_PHRASE, word) : EMPTY_PHRASE));
  const pairs = singles.map((id, i) => (isContent(i) && isContent(i + 1) ? trie.add(id, words[i + 1]) : EMPTY_PHRASE));
  const counts = new Uint32Array(trie.size + 1);
  const openings = new Uint32Array(trie.size + 1);
  singles.forEach((id, i) => {
    if (counts[id]++ === 0) openings[id] = i;
    counts[pairs[i]]++;
  });
  counts[EMPTY_PHRASE] = 0;

  // Counts are per thousand tokens, so that a longer document does not make every word look important.
  const frequency = (id: number) => Math.log1p((LONG_DOCUMENT * counts[id]) / Math.max(LONG_DOCUMENT, words.length));
  return (token) => {
    const i = token - first;
    if (!isContent(i)) return Array<number>(CUE_COUNT).fill(0);
    const opening = openings[singles[i]];
    const frequencies = [singles[i], i === 0 ? EMPTY_PHRASE : pairs[i - 1], pairs[i]].map((id) => 2 * frequency(id));
    return [
      ...frequencies,
      2 * Number(opening < titleLength),
      4 * (1 - Math.log1p(opening) / Math.log1p(words.length)),
    ];
  };
}
