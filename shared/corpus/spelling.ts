import { Boundary } from '../text/boundaries';
import { unescaped } from '../text/escapes';
import { Tie } from '../text/ties';
import { isFull, wordAt, type TextIndex } from './corpus-index';

/** A common phrase shows its usual spelling in a sample of this size. */
const SAMPLE_SIZE = 40;

/** `length` tokens as written, from `first` on, with white space reduced to one space. */
export function spellingAt(corpus: TextIndex, first: number, length: number): string {
  const { tokens, forms } = corpus;
  let spelling = forms.texts[tokens.forms[first]];
  for (let token = first + 1; token < first + length; token++) {
    const touches = tokens.starts[token] === tokens.starts[token - 1] + forms.texts[tokens.forms[token - 1]].length;
    const hyphen = isFull(corpus) && corpus.tokens.ties[token] === Tie.dash ? '–' : '-';
    spelling +=
      (tokens.boundaries[token] === Boundary.hyphen ? hyphen : touches ? '' : ' ') + forms.texts[tokens.forms[token]];
  }
  return unescaped(spelling);
}

/** Sentence starts and headings add capitals, so a lower-case spelling is shown unless it is far rarer. */
export const displayWeight = (spelling: string): number => (spelling === spelling.toLowerCase() ? 4 : 1);

/** How the phrase of `length` tokens at `places` is usually written. */
export function usualSpelling(corpus: TextIndex, places: Uint32Array, length: number): string {
  if (length === 1) return corpus.words.displays[wordAt(corpus, places[0])];
  const weights = new Map<string, number>();
  const step = Math.ceil(places.length / SAMPLE_SIZE);
  for (let i = 0; i < places.length; i += step) {
    const spelling = spellingAt(corpus, places[i], length);
    weights.set(spelling, (weights.get(spelling) ?? 0) + displayWeight(spelling));
  }
  return [...weights].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}
