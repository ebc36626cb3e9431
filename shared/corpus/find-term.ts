import { rollup } from 'd3-array';
import { concatenate } from '../arrays/concatenate';
import { row } from '../arrays/rows';
import { Boundary } from '../text/boundaries';
import { tokenize } from '../text/tokenize';
import { countOf, type Corpus } from './corpus';
import { tokenKey } from './indexing/vocabulary';
import { formsWithPrefix, isWildcard, splitAtWildcards } from './wildcards';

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
  /** For a wildcard, the joined words of all that it stands for. `words` is then the commonest of them. */
  fits?: string[];
}

/** Every re-rank asks for all the terms of a lexicon again. */
const REMEMBERED_TERMS = 250_000;
const remembered = new WeakMap<Corpus, Map<string, FoundTerm | undefined>>();

export function findTerm(corpus: Corpus, term: string): FoundTerm | undefined {
  let known = remembered.get(corpus);
  if (!known || known.size >= REMEMBERED_TERMS) remembered.set(corpus, (known = new Map<string, FoundTerm>()));
  if (!known.has(term)) known.set(term, isWildcard(term) ? findWildcard(corpus, term) : findWords(corpus, term));
  return known.get(term);
}

function findWords(corpus: Corpus, term: string): FoundTerm | undefined {
  const words = wordsOf(corpus, term);
  const places = words && occurrences(corpus, words);
  return words && places?.length ? { words, places } : undefined;
}

/** What may stand at one place of a term: any of `words`, and for a prefix only in these `forms`. */
interface Slot {
  words: Set<number>;
  forms?: Set<number>;
}

function slotsOf(corpus: Corpus, term: string): Slot[] {
  return splitAtWildcards(term).flatMap((part, i, parts) => {
    const slots: Slot[] = [];
    let last = '';
    tokenize(part, (token, _start, kind) => {
      const word = corpus.wordOfKey.get(tokenKey(corpus.rules, (last = token), kind));
      slots.push({ words: new Set(word === undefined ? [] : [word]) });
    });
    if (i === parts.length - 1) return slots;
    const forms = formsWithPrefix(corpus, last);
    return [...slots.slice(0, -1), { forms, words: new Set([...forms].map((form) => corpus.forms.words[form])) }];
  });
}

function findWildcard(corpus: Corpus, term: string): FoundTerm | undefined {
  const { tokens } = corpus;
  const slots = slotsOf(corpus, term);
  const counts = slots.map(({ words }) => [...words].reduce((sum, word) => sum + countOf(corpus, word), 0));
  const rarest = counts.indexOf(Math.min(...counts));
  const standsAt = (first: number) =>
    slots.every(
      ({ words, forms }, i) =>
        (forms ? forms.has(tokens.forms[first + i]) : words.has(tokens.words[first + i])) &&
        (i === 0 || tokens.boundaries[first + i] < Boundary.paragraph),
    );
  const postings = [...slots[rarest].words].map((word) => row(corpus.words.postings, word));
  const places = concatenate(Uint32Array, postings)
    .filter((place) => standsAt(place - rarest))
    .map((place) => place - rarest)
    .sort();
  if (places.length === 0) return undefined;

  const uses = rollup(
    places,
    (group) => group.length,
    (place) => tokens.words.subarray(place, place + slots.length).join(),
  );
  const [commonest] = [...uses].reduce((best, next) => (next[1] > best[1] ? next : best));
  return { words: commonest.split(',').map(Number), places, fits: [...uses.keys()] };
}
