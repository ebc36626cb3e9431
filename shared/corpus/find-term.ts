import { rollup } from 'd3-array';
import { concatenate } from '../arrays/concatenate';
import { positionsByValue, row, type Rows } from '../arrays/rows';
import { Boundary } from '../text/boundaries';
import { fold } from '../text/fold';
import { hasStars, starredWordsOf } from '../text/stars';
import { Kind, tokenize } from '../text/tokenize';
import { countOf, languageOfForm, type CorpusText } from './corpus';
import { wordAt } from './corpus-index';
import { hashtagsHolding } from './hashtags';
import { acronymKey } from './indexing/acronyms';
import { HANDLE_KEY, tokenKey } from './indexing/vocabulary';
import { placesOfForms, placesOfWord } from './places';
import { formsWithPrefix, formsWithSuffix } from './wildcards';

const formLists = new WeakMap<CorpusText, Rows>();

function formsOfKey(corpus: CorpusText, key: string): number[] {
  const lists = formLists.get(corpus) ?? positionsByValue(corpus.forms.words, corpus.words.keys.length);
  formLists.set(corpus, lists);
  const word = corpus.wordOfKey.get(key);
  return word === undefined ? [] : [...row(lists, word)];
}

/** The forms that are the same word as a typed token, each by the rules of its own language. */
export function formsLike(corpus: CorpusText, token: string, kind: number): number[] {
  if (kind === Kind.handle)
    return formsOfKey(corpus, HANDLE_KEY).filter((form) => fold(corpus.forms.texts[form]) === fold(token));
  if (kind > Kind.hashtag) return formsOfKey(corpus, fold(token));
  return corpus.allRules.flatMap((language) => {
    const key = language.key(token);
    return [...new Set([key, acronymKey(key)])]
      .flatMap((each) => formsOfKey(corpus, each))
      .filter((form) => languageOfForm(corpus, form) === language);
  });
}

/** The words of a term as someone typed it, in any case or inflection; `undefined` if the corpus lacks one of them. */
export function wordsOf(corpus: CorpusText, term: string): number[] | undefined {
  const words: (number | undefined)[] = [];
  tokenize(term, (token, _start, kind) => {
    const keys = [corpus.rules, ...corpus.allRules].map((language) => tokenKey(language, token, kind));
    if (token === acronymKey(keys[0])) keys.unshift(token);
    words.push(keys.map((key) => corpus.wordOfKey.get(key)).find((word) => word !== undefined));
  });
  return words.length > 0 && words.every((word) => word !== undefined) ? words : undefined;
}

/** The first token of each place where the words stand together within a paragraph, ascending. */
export function occurrences(corpus: CorpusText, words: readonly number[]): Uint32Array {
  const counts = words.map((word) => countOf(corpus, word));
  const rarest = counts.indexOf(Math.min(...counts));
  const places = placesOfWord(corpus, words[rarest]);
  if (words.length === 1) return places;
  const { boundaries } = corpus.tokens;
  const found = new Uint32Array(places.length);
  let count = 0;
  for (let place = 0; place < places.length; place++) {
    const first = places[place] - rarest;
    let i = 0;
    while (i < words.length && (i === rarest || wordAt(corpus, first + i) === words[i])) i++;
    if (i === words.length && words.every((_, i) => i === 0 || boundaries[first + i] < Boundary.paragraph))
      found[count++] = first;
  }
  return found.slice(0, count);
}

export interface FoundTerm {
  words: number[];
  /** The first token of each occurrence. Never empty. */
  places: Uint32Array;
  /** If it stands for several runs of words, as a wildcard does, each of them joined. `words` is then the commonest. */
  fits?: string[];
  /** Those of the places that are one hashtag, which holds all its words. */
  hashtags?: ReadonlySet<number>;
}

/** How many tokens an occurrence takes. */
export const lengthAt = ({ words, hashtags }: FoundTerm, place: number): number =>
  hashtags?.has(place) ? 1 : words.length;

/** Every re-rank asks for all the terms of a lexicon again. */
const REMEMBERED_TERMS = 250_000;
const remembered = new WeakMap<CorpusText, Map<string, FoundTerm | undefined>>();

export function findTerm(corpus: CorpusText, term: string): FoundTerm | undefined {
  let known = remembered.get(corpus);
  if (!known || known.size >= REMEMBERED_TERMS) remembered.set(corpus, (known = new Map<string, FoundTerm>()));
  if (!known.has(term)) known.set(term, withHashtags(corpus, term, findSlots(corpus, slotsOf(corpus, term))));
  return known.get(term);
}

function withHashtags(corpus: CorpusText, term: string, found?: FoundTerm): FoundTerm | undefined {
  if (hasStars(term)) return found;
  const tokens: string[] = [];
  tokenize(term, (token) => tokens.push(token));
  const forms = hashtagsHolding(corpus, tokens);
  if (forms.size === 0) return found;
  const hashtags = placesOfForms(corpus, forms);
  if (!found) return { words: [wordAt(corpus, hashtags[0])], places: hashtags };
  const all = concatenate(Uint32Array, [found.places, hashtags]).sort();
  return { ...found, places: all.filter((place, i) => place !== all[i - 1]), hashtags: new Set(hashtags) };
}

/** For each token of a term, the forms that may stand in its place. */
function slotsOf(corpus: CorpusText, term: string): Set<number>[] {
  const parts = hasStars(term) ? starredWordsOf(term) : [{ text: term, starBefore: false, starAfter: false }];
  const slots: Set<number>[] = [];
  for (const { text, starBefore, starAfter } of parts) {
    tokenize(text, (token, start, kind) => {
      const isOpenEnded = starAfter && start + token.length === text.length;
      if (starBefore && start === 0) slots.push(formsWithSuffix(corpus, token, isOpenEnded));
      else slots.push(isOpenEnded ? formsWithPrefix(corpus, token) : new Set(formsLike(corpus, token, kind)));
    });
  }
  return slots;
}

function findSlots(corpus: CorpusText, slots: readonly Set<number>[]): FoundTerm | undefined {
  const { tokens, forms } = corpus;
  if (slots.length === 0 || slots.some(({ size }) => size === 0)) return undefined;
  const counts = slots.map((slot) => [...slot].reduce((sum, form) => sum + forms.counts[form], 0));
  const choices = slots.map((slot) => [...new Set(Array.from(slot, (form) => forms.words[form]))]);
  if (choices.every((words, i) => words.length === 1 && countOf(corpus, words[0]) === counts[i])) {
    const places = occurrences(corpus, choices.flat());
    return places.length > 0 ? { words: choices.flat(), places } : undefined;
  }

  const rarest = counts.indexOf(Math.min(...counts));
  const standsAt = (first: number) =>
    slots.every(
      (slot, i) => slot.has(tokens.forms[first + i]) && (i === 0 || tokens.boundaries[first + i] < Boundary.paragraph),
    );
  const places = placesOfForms(corpus, slots[rarest])
    .filter((place) => standsAt(place - rarest))
    .map((place) => place - rarest);
  if (places.length === 0) return undefined;

  const uses = rollup(
    places,
    (group) => group.length,
    (place) => slots.map((_, i) => wordAt(corpus, place + i)).join(),
  );
  const [commonest] = [...uses].reduce((best, next) => (next[1] > best[1] ? next : best));
  return { words: commonest.split(',').map(Number), places, fits: [...uses.keys()] };
}
