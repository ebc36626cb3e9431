import { RowsBuilder } from '../arrays/rows';
import { top } from '../arrays/top';
import { countOf, type Corpus } from '../corpus/corpus';
import type { CorpusIndex } from '../corpus/corpus-index';
import { deriveCached, type Context } from '../corpus/derive';
import { buildIndex } from '../corpus/indexing/build-index';
import type { WordVectors } from './word-vectors';
import { trainWord2vec, WORD2VEC_DEFAULTS } from './word2vec';
import type { Word2vecOptions } from './word2vec-blocks';

export interface TrainingOptions extends Partial<Word2vecOptions> {
  /** Only this many of the commonest words are learned. */
  maxWords?: number;
}

/** 400,000 words of 100 dimensions take 360 MB to train. In a corpus with more, the rest occur once or twice. */
const MAX_WORDS = 400_000;

/** Text to train on. `ids` numbers its words as the ranked corpus does, and those that only it has after them. */
interface Text {
  index: CorpusIndex;
  ids: Uint32Array;
}

/** Word2vec trained on the content words of each passage, in the corpus and in the sources of a `larger` one. */
export function corpusVectors(
  context: Context,
  chosen: TrainingOptions = {},
  larger?: readonly string[],
): Promise<WordVectors> {
  const { maxWords, ...options } = { ...WORD2VEC_DEFAULTS, maxWords: MAX_WORDS, ...chosen };
  return deriveCached(context, ['word2vec', maxWords, options, larger], async ({ host, corpus, job }) => {
    const indexes: CorpusIndex[] = [corpus];
    if (larger) indexes.unshift(await buildIndex(host, larger, { ...corpus.reading, tagged: false }, job));
    const texts = indexes.map((index) => numberedLike(corpus, index));
    const counts = contentCounts(texts);
    const words = top(counts, maxWords);
    const ranks = new Int32Array(counts.length).fill(-1);
    words.forEach((word, rank) => (ranks[word] = rank));
    const rankedCounts = words.map((word) => counts[word]);
    const trained = await trainWord2vec(host, sentencesOf(texts, ranks), rankedCounts, options, job);

    const { dimensions } = options;
    const own = Uint32Array.from(words.filter((word) => corpus.words.isContent[word]));
    const values = new Float32Array(own.length * dimensions);
    own.forEach((word, i) => {
      values.set(trained.subarray(ranks[word] * dimensions, (ranks[word] + 1) * dimensions), i * dimensions);
    });
    return { words: own, dimensions, values };
  });
}

function numberedLike(corpus: Corpus, index: CorpusIndex): Text {
  let next = corpus.words.keys.length;
  return { index, ids: Uint32Array.from(index.words.keys, (key) => corpus.wordOfKey.get(key) ?? next++) };
}

/** How often each word occurs in all the texts; -Infinity for what is no content word. */
function contentCounts(texts: readonly Text[]): Float64Array {
  const counts = new Float64Array(texts.reduce((sum, { ids }) => sum + ids.length, 0));
  for (const { index, ids } of texts) {
    ids.forEach((id, word) => (counts[id] += index.words.isContent[word] * countOf(index, word)));
  }
  return counts.map((count) => count || -Infinity);
}

function sentencesOf(texts: readonly Text[], ranks: Int32Array) {
  const sentences = new RowsBuilder();
  for (const { index, ids } of texts) {
    const { starts } = index.passages;
    const { words } = index.tokens;
    for (let passage = 0; passage + 1 < starts.length; passage++) {
      for (let token = starts[passage]; token < starts[passage + 1]; token++) {
        const rank = ranks[ids[words[token]]];
        if (rank >= 0) sentences.add(rank);
      }
      sentences.endRow();
    }
  }
  return sentences.build();
}
