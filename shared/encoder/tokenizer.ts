import { Tokenizer } from '@huggingface/tokenizers';
import type { WordTable } from '../arrays/word-table';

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
/** The special tokens that come first in the vocabulary. */
const SPECIAL = ['<s>', '<pad>', '</s>', '<unk>'];
export const START = SPECIAL.indexOf('<s>');
export const END = SPECIAL.indexOf('</s>');

/**
 * The ids of each text's pieces. A text opens a word if it begins with a space. The tokenizer is given only the pieces
 * that occur in these texts, since it takes over a second and 200 MB to index all 250,000.
 */
export function pieceIds({ file, pieces, scores }: Vocabulary, texts: readonly string[]): number[][] {
  const over = (found: Map<string, number>) => {
    const vocab = Array.from(found, ([piece, id]) => [piece, scores[id]]);
    return new Tokenizer({ ...file, added_tokens: [], model: { ...file.model, vocab } }, {});
  };
  const found = new Map(SPECIAL.map((piece, id) => [piece, id]));
  const { normalizer } = over(found);
  const words = texts.map((text) => (normalizer?.normalize(text) ?? text).replace(/\s/g, '▁').match(/▁?[^▁]+/g) ?? []);
  const distinct = new Set(words.flat());
  for (const word of distinct) {
    for (let start = 0; start < word.length; start++) {
      for (let end = Math.min(word.length, start + LONGEST_PIECE); end > start; end--) {
        const piece = word.slice(start, end);
        const id = pieces.get(piece);
        if (id !== undefined) found.set(piece, id);
      }
    }
  }
  const { model } = over(found);
  const split = (word: string) => (model?.([word]) ?? []).map((piece) => found.get(piece) ?? file.model.unk_id);
  const ids = new Map(Array.from(distinct, (word) => [word, split(word)]));
  return words.map((own) => own.flatMap((word) => ids.get(word) ?? []));
}
