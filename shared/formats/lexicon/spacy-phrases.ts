import { z } from 'zod';
import type { Matching } from '../../matcher/matching';
import type { TokenPattern } from './spacy-tokens';

const CLINGS = /^(?:n['’]t|['’](?:s|re|ve|ll|d|m)|[,.;:!?%)])$/;
/** Plain text, which may be tied to the start or the end of its token. */
const AFFIX = /^(\^?)((?:[^\\^$.*+?()[\]{}|]|\\\W)+)(?:\.\*|(\$))?$/;
const MOST_SPELLINGS = 1000;

const wording = z.union([
  z.string().transform((word) => [word]),
  z
    .strictObject({ IN: z.array(z.string()) })
    .transform(({ IN }) => [...new Set(IN.map((word) => word.replaceAll('’', "'")))]),
  z.strictObject({ REGEX: z.string().regex(AFFIX) }).transform(({ REGEX }) => {
    const [, start, text, end] = AFFIX.exec(REGEX) ?? [];
    return [`${start ? '' : '*'}${text.replace(/\\(.)/g, '$1')}${end ? '' : '*'}`];
  }),
]);

const named = (token: TokenPattern) =>
  Object.fromEntries(Object.entries(token).map(([name, value]) => [name.toUpperCase(), value]));

function choicesOf(token: TokenPattern, isBesideHyphen: boolean): string[] | undefined {
  const words = wording.safeParse(token.LOWER ?? token.ORTH ?? token.TEXT ?? token.NORM ?? token.LEMMA).data;
  if (token.OP === undefined) return words ?? (isBesideHyphen && token.IS_PUNCT === false ? ['*'] : undefined);
  if (token.OP !== '?') return undefined;
  if (words?.join() === '#') return words;
  return token.IS_PUNCT === true || words?.join() === '-' ? [''] : words && [...words, ''];
}

const append = (phrase: string, word: string, touches: boolean) =>
  touches || CLINGS.test(word) || word === '-' || /[-#]$/.test(phrase) ? phrase + word : `${phrase} ${word}`.trim();

/** The phrases that a pattern spells out. None if it stands for too many to list, as a part of speech does. */
export function spacyPhrasesOf(pattern: TokenPattern[]): string[] | undefined {
  const tokens = pattern.map(named);
  let phrases = [''];
  for (const [i, token] of tokens.entries()) {
    const previous = i > 0 ? tokens[i - 1] : undefined;
    const choices = choicesOf(token, previous?.ORTH === '-' || tokens.at(i + 1)?.ORTH === '-');
    if (!choices || phrases.length * choices.length > MOST_SPELLINGS) return undefined;
    phrases = phrases.flatMap((phrase) => choices.map((word) => append(phrase, word, previous?.SPACY === false)));
  }
  return phrases;
}

/** How spaCy matches a pattern. Whether it heeds the case of a string is a setting, which the file does not show. */
export function spacyMatchingOf(pattern: TokenPattern[] | string): Partial<Matching> {
  if (typeof pattern === 'string') return { forms: 'written' };
  const tokens = pattern.map(named).filter(({ OP }) => OP === undefined);
  const isCased = tokens.every((token) => 'ORTH' in token || 'TEXT' in token);
  return {
    forms: tokens.some((token) => 'LEMMA' in token) ? 'auto' : 'written',
    letterCase: isCased ? 'exact' : 'any',
  };
}
