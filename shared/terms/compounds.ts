import { RowsBuilder, type Rows } from '../arrays/rows';
import { countOf, type Corpus } from '../corpus/corpus';

/** Shorter parts match by chance, unless the whole word is short too. */
const MIN_PART = 4;
const MIN_PART_OF_SHORT_WORD = 3;
const SHORT_WORD = 8;
const MAX_LENGTH = 40;

/**
 * For each word that `mayBeCompound`, the longest words of the corpus that it begins and ends with: "rotor" and "blad"
 * for the Dutch "rotorblad", "climate" and "strike" for #climatestrike.
 */
export function findParts(corpus: Corpus, mayBeCompound: (word: number) => boolean): Rows {
  const { keys, isContent } = corpus.words;
  const parts = new RowsBuilder();
  const addLongest = (key: string, cut: (length: number) => string) => {
    const shortest = key.length <= SHORT_WORD ? MIN_PART_OF_SHORT_WORD : MIN_PART;
    for (let length = key.length - 2; length >= shortest; length--) {
      const part = corpus.wordOfKey.get(cut(length));
      if (part === undefined || !isContent[part] || countOf(corpus, part) < 2) continue;
      parts.add(part);
      return;
    }
  };
  keys.forEach((key, word) => {
    if (key.length <= MAX_LENGTH && mayBeCompound(word)) {
      addLongest(key, (length) => key.slice(0, length));
      addLongest(key, (length) => key.slice(-length));
    }
    parts.endRow();
  });
  return parts.build();
}
