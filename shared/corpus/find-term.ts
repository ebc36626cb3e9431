import { row } from '../arrays/rows';
import { Boundary } from '../text/boundaries';
import { tokenize } from '../text/tokenize';
import { countOf, type Corpus } from './corpus';
import { tokenKey } from './vocabulary';

/** The words of a term as someone typed it, in any case or inflection; `undefined` if the corpus lacks one of them. */
export function wordsOf(corpus: Corpus, term: string): number[] | undefined {
  const words: (number | undefined)[] = [];
  tokenize(term, (token, _start, kind) => words.push(corpus.wordOfKey.get(tokenKey(corpus.rules, token, kind))));
  return words.length > 0 && words.every((word) => word !== undefined) ? words : undefined;
}

/** The first token of each place where the words stand together within a paragraph, ascending. */
export function occurrences(corpus: Corpus, words: readonly number[]): Uint32Array {
  const counts = words.map((word) => countOf(corpus, word));
  const rarest = counts.indexOf(Math.min(...counts));
  const places = row(corpus.words.postings, words[rarest]);
  if (words.length === 1) return places;
  const { words: text, boundaries } = corpus.tokens;
  const standsAt = (first: number) =>
    words.every((word, i) => text[first + i] === word && (i === 0 || boundaries[first + i] < Boundary.paragraph));
  return places.filter((place) => standsAt(place - rarest)).map((place) => place - rarest);
}

export interface FoundTerm {
  words: number[];
  /** The first token of each occurrence. Never empty. */
  places: Uint32Array;
}

export function findTerm(corpus: Corpus, term: string): FoundTerm | undefined {
  const words = wordsOf(corpus, term);
  const places = words && occurrences(corpus, words);
  return words && places?.length ? { words, places } : undefined;
}
