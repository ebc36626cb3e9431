import { Tokenizer } from '@huggingface/tokenizers';
import type { WordTable } from '../arrays/word-table';
import { MAX_TOKENS } from './model';

export interface TokenizerFile {
  added_tokens: { id: number; content: string }[];
  model: { unk_id: number; vocab: [piece: string, score: number][] };
}

export interface Vocabulary {
  file: TokenizerFile;
  pieces: WordTable;
  scores: Float32Array;
}

const LONGEST_PIECE = 32;
/** Hardly any text has more characters than this in the tokens that the model reads. */
const MAX_CHARACTERS = 10 * MAX_TOKENS;
/** The special tokens that come first in the vocabulary. */
const SPECIAL = ['<s>', '<pad>', '</s>', '<unk>'];
const END = SPECIAL.indexOf('</s>');

/**
 * The ids of each text's tokens. The tokenizer is given only the pieces that occur in these texts, since it takes over
 * a second and 200 MB to index all 250,000.
 */
export function tokenIds({ file, pieces, scores }: Vocabulary, whole: readonly string[]): number[][] {
  const over = (found: Map<string, number>) => {
    const vocab = Array.from(found, ([piece, id]) => [piece, scores[id]]);
    return new Tokenizer({ ...file, added_tokens: [], model: { ...file.model, vocab } }, {});
  };
  const found = new Map(SPECIAL.map((piece, id) => [piece, id]));
  const { normalizer } = over(found);
  const texts = whole.map((text) => text.slice(0, MAX_CHARACTERS));
  for (const word of new Set(texts.flatMap((text) => (normalizer?.normalize(text) ?? text).split(/\s+/)))) {
    const marked = `▁${word}`;
    for (let start = 0; start < marked.length; start++) {
      for (let end = Math.min(marked.length, start + LONGEST_PIECE); end > start; end--) {
        const piece = marked.slice(start, end);
        const id = pieces.get(piece);
        if (id !== undefined) found.set(piece, id);
      }
    }
  }
  const tokenizer = over(found);
  const ids = [...found.values()];
  return texts.map((text) => {
    const own = tokenizer.encode(text).ids.map((place) => ids[place] ?? file.model.unk_id);
    return own.length > MAX_TOKENS ? [...own.slice(0, MAX_TOKENS - 1), END] : own;
  });
}
