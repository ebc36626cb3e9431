import { RowsBuilder } from '../arrays/rows';
import { top } from '../arrays/top';
import { countOf } from '../corpus/corpus';
import { deriveCached, type Context } from '../corpus/derive';
import type { WordVectors } from './word-vectors';
import { trainWord2vec, WORD2VEC_DEFAULTS, type Word2vecOptions } from './word2vec';

export interface TrainingOptions extends Partial<Word2vecOptions> {
  /** Only this many of the commonest words are learned. */
  maxWords?: number;
}

/** 400,000 words of 100 dimensions take 360 MB to train. In a corpus with more, the rest occur once or twice. */
const MAX_WORDS = 400_000;

/** Word2vec trained on the content words of each passage. */
export function corpusVectors(context: Context, chosen: TrainingOptions = {}): Promise<WordVectors> {
  const { maxWords, ...options } = { ...WORD2VEC_DEFAULTS, maxWords: MAX_WORDS, ...chosen };
  return deriveCached(context, ['word2vec', maxWords, options], async ({ host, corpus, job }) => {
    const { isContent } = corpus.words;
    const counts = Float64Array.from(isContent, (content, word) => (content ? countOf(corpus, word) : -Infinity));
    const words = top(counts, maxWords);
    const ranks = new Int32Array(isContent.length).fill(-1);
    words.forEach((word, rank) => (ranks[word] = rank));

    const sentences = new RowsBuilder();
    const [{ starts }, text] = [corpus.passages, corpus.tokens.words];
    for (let passage = 0; passage + 1 < starts.length; passage++) {
      for (let token = starts[passage]; token < starts[passage + 1]; token++) {
        if (ranks[text[token]] >= 0) sentences.add(ranks[text[token]]);
      }
      sentences.endRow();
    }
    const values = await trainWord2vec(
      host,
      sentences.build(),
      words.map((word) => counts[word]),
      options,
      job,
    );
    return { words: Uint32Array.from(words), dimensions: options.dimensions, values };
  });
}
