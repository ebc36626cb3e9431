import type { WordTable } from '../../arrays/word-table';
import { ENGLISH_STOP_WORDS } from './stop-words';

export const WORD_CLASSES = ['noun', 'verb', 'adjective'] as const;
type WordClass = (typeof WORD_CLASSES)[number];

export interface Dictionary {
  /** A byte for each of `WORD_CLASSES`: 0 if the word is not of that class, else 1 and how often WordNet met it so. */
  uses: WordTable;
  /** The bases of the forms that follow no rule. A word that only looks inflected, such as "seed", lists itself. */
  irregular: ReadonlyMap<string, readonly string[]>;
}

/** Of two bases that spelling allows, one that is this many times rarer is not meant: "singe" by "singing". */
const RARER_BASE = 8;
/** A word this many times commoner than its base has parted from it, as "evening" has from the verb "even". */
const PARTED = 20;

const VOWEL = /[aeiouy]/;
/** One syllable that ends in one vowel and one consonant doubles it before an ending, so "coping" is not of "cop". */
const DOUBLES = /^(?:[^aeiouy]|qu|^y)*[aeiou][^aeiouwxy]$/;

export const withoutPossessive = (word: string): string =>
  word.includes("'") ? word.replace(/'s$|(?<=s)'$/, '') : word;

/** The singular that spelling alone suggests. It serves slang and jargon, which no dictionary lists. */
export function regularSingular(word: string): string {
  if (word.length < 4 || !word.endsWith('s') || /(?:ss|us|is)$/.test(word)) return word;
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|ch|sh|x)es$/.test(word) ? -2 : -1);
}

/** The words that would be spelled so with an -s. */
function beforeS(word: string): string[] {
  if (word.length < 3 || !/[^s']s$/.test(word)) return [];
  const bases = [word.slice(0, -1)];
  if (/(?:[sxzo]|[cs]h)es$/.test(word)) bases.push(word.slice(0, -2));
  if (/(?:ss|zz)es$/.test(word)) bases.push(word.slice(0, -3));
  if (word.endsWith('ies')) bases.push(`${word.slice(0, -3)}y`);
  return bases;
}

/** The words that would be spelled so with an ending that starts with a vowel. */
function beforeEnding(word: string, ending: RegExp): string[] {
  const stem = word.slice(0, Math.max(0, word.search(ending)));
  if (stem.length < 2 || !VOWEL.test(stem)) return [];
  const isIng = word.endsWith('ing');
  const bases = isIng && stem.endsWith('e') ? [] : [`${stem}e`];
  if (!DOUBLES.test(stem) && (isIng || !stem.endsWith('e'))) bases.push(stem);
  if (/([^aeiou])\1$|ick$/.test(stem)) bases.push(stem.slice(0, -1));
  if (stem.endsWith(isIng ? 'y' : 'i')) bases.push(stem.slice(0, -1) + (isIng ? 'ie' : 'y'));
  return bases;
}

const beforeVerbEnding = (word: string) => beforeS(word).concat(beforeEnding(word, /(?:ed|ing)$/));

const RULES: { wordClass: WordClass; spellings: (word: string) => string[] }[] = [
  { wordClass: 'noun', spellings: (word) => (word.endsWith('men') ? [`${word.slice(0, -2)}an`] : beforeS(word)) },
  { wordClass: 'verb', spellings: beforeVerbEnding },
  { wordClass: 'adjective', spellings: (word) => beforeEnding(word, /(?:er|est)$/) },
];
/** All that the rules take off. */
const ENDING = /(?:s|men|ed|ing|er|est)$/;

/** The other words of which a folded word is an inflection, likeliest first. */
export function basesOf(word: string, { uses, irregular }: Dictionary): string[] {
  const listed = irregular.get(word) ?? [];
  if (listed.length === 0 && !ENDING.test(word)) return [];
  const irregularBases = listed.filter((base) => base !== word);
  if (listed.includes(word) || ENGLISH_STOP_WORDS.has(word)) return irregularBases;

  const own = uses.get(word);
  const ownUses = Math.max(usesAs(own, 'noun'), usesAs(own, 'verb'));
  const regular: { base: string; count: number }[] = [];
  for (const { wordClass, spellings } of RULES) {
    // Most words in -er are nouns, and few adjectives that are rare themselves are compared.
    const least = wordClass !== 'adjective' ? Math.max(1, ownUses / PARTED) : Math.max(2, RARER_BASE * (ownUses - 1));
    const found = spellings(word).map((base) => ({ base, count: usesAs(uses.get(base), wordClass) }));
    const most = found.reduce((highest, { count }) => Math.max(highest, count), 0);
    for (const each of found) if (each.count >= least && each.count * RARER_BASE > most) regular.push(each);
  }
  const bases = irregularBases.concat(regular.sort((a, b) => b.count - a.count).map(({ base }) => base));
  return distinct(bases.length > 0 || own !== undefined ? bases : guessedBases(word));
}

const usesAs = (bytes = 0, wordClass: WordClass) => (bytes >> (8 * WORD_CLASSES.indexOf(wordClass))) & 0xff;

/** For a list of a few, which is quicker searched than hashed. */
export const distinct = (words: string[]): string[] => words.filter((word, i) => words.indexOf(word) === i);

/** Slang and jargon are in no dictionary, so any base that spelling allows may be meant: "vaping", "doxxed". */
const guessedBases = (word: string) =>
  beforeVerbEnding(word).filter((base) => base.length > 2 && !ENGLISH_STOP_WORDS.has(base));
