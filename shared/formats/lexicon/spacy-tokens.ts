import { z } from 'zod';
import { splitAtWildcards } from '../../corpus/wildcards';
import { Kind, tokenize } from '../../text/tokenize';

/** What spaCy's Matcher asks of one token. */
type TokenPattern = Record<string, unknown>;

/** To Lexloom "wind turbine" and "wind-turbine" are the same words. To spaCy the hyphen is a token. */
const OPTIONAL_HYPHEN = { ORTH: '-', OP: '?' };
/** spaCy cuts these off an English word. */
const CLITIC = /(?<=.)(?=(?:n['’]t|['’](?:s|re|ve|ll|d|m))$)/;
const CLINGS = /^(?:n['’]t|['’](?:s|re|ve|ll|d|m)|[,.;:!?%)])$/;
const REGEX_SIGN = /[\\^$.*+?()[\]{}|]/g;
const PREFIX = /^\^((?:[^\\^$.*+?()[\]{}|]|\\\W)+)(?:\.\*)?$/;
const MOST_SPELLINGS = 1000;

function wordsIn(text: string): string[] {
  const words: string[] = [];
  tokenize(text, (token, start, kind) => {
    // "covid-19" is one token to spaCy, and "10-year" three.
    if (/^\p{L}-\d$/u.test(text.slice(Math.max(0, start - 2), start + 1))) words.push(`${words.pop() ?? ''}-${token}`);
    else words.push(...(kind === Kind.hashtag ? [token.slice(1)] : token.split(CLITIC)));
  });
  return words;
}

/** A spelling, split as spaCy splits text. Empty if it has no token. */
export function patternOf(spelling: string): TokenPattern[] {
  const words = splitAtWildcards(spelling.toLowerCase()).flatMap((part, i, parts) =>
    wordsIn(part).map((word, at, all) => ({ word, isPrefix: i < parts.length - 1 && at === all.length - 1 })),
  );
  const isWord = (at: number) => at >= 0 && /^[\p{L}\p{N}]/u.test(words[at].word) && !CLINGS.test(words[at].word);
  return words.flatMap(({ word, isPrefix }, at) => [
    ...(isWord(at - 1) && isWord(at) ? [OPTIONAL_HYPHEN] : []),
    { LOWER: isPrefix ? { REGEX: `^${word.replace(REGEX_SIGN, '\\$&')}` } : word },
  ]);
}

const wording = z.union([
  z.string().transform((word) => [word]),
  z.strictObject({ IN: z.array(z.string()) }).transform(({ IN }) => IN),
  z.strictObject({ REGEX: z.string().regex(PREFIX) }).transform(({ REGEX }) => {
    return [`${REGEX.replace(PREFIX, '$1').replace(/\\(.)/g, '$1')}*`];
  }),
]);

function choicesOf(token: TokenPattern): string[] | undefined {
  const named = Object.fromEntries(Object.entries(token).map(([name, value]) => [name.toUpperCase(), value]));
  const words = wording.safeParse(named.LOWER ?? named.ORTH ?? named.TEXT ?? named.NORM ?? named.LEMMA).data;
  if (named.OP === undefined) return words;
  if (named.OP !== '?') return undefined;
  return named.IS_PUNCT === true || words?.join() === '-' ? [''] : words && [...words, ''];
}

const append = (phrase: string, word: string) =>
  CLINGS.test(word) || word === '-' || /[-#]$/.test(phrase) ? phrase + word : `${phrase} ${word}`.trim();

/** The phrases that a pattern spells out. None if it stands for too many to list, as a part of speech does. */
export function spacyPhrasesOf(pattern: TokenPattern[]): string[] | undefined {
  let phrases = [''];
  for (const token of pattern) {
    const choices = choicesOf(token);
    if (!choices || phrases.length * choices.length > MOST_SPELLINGS) return undefined;
    phrases = phrases.flatMap((phrase) => choices.map((word) => append(phrase, word)));
  }
  return phrases;
}
