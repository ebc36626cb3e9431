import type { CorpusIndex } from '../corpus/corpus-index';
import { Boundary } from '../text/boundaries';

const CAPITALISED = /^#?\p{Lu}/u;

/**
 * How often each word has a capital where the sentence does not call for one, which is the mark of a name.
 * A capital that opens a sentence counts a little, so that a word seen only there is in doubt.
 */
export function capitalShares({ tokens, forms, words }: CorpusIndex): Float32Array {
  const isCapitalised = Uint8Array.from(forms.texts, (text) => Number(CAPITALISED.test(text)));
  const capitals = new Float32Array(words.keys.length);
  const totals = new Float32Array(words.keys.length);
  for (let token = 0; token < tokens.forms.length; token++) {
    const capital = isCapitalised[tokens.forms[token]];
    const isForced = capital && tokens.boundaries[token] >= Boundary.sentence;
    capitals[tokens.words[token]] += isForced ? 0.1 : capital;
    totals[tokens.words[token]] += isForced ? 0.2 : 1;
  }
  return capitals.map((sum, word) => sum / totals[word]);
}
