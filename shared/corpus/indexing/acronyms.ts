import { range } from 'd3-array';
import { NumberMemo } from '../../arrays/number-memo';
import { Boundary } from '../../text/boundaries';
import { Kind } from '../../text/tokenize';
import type { ReadTokens, Spellings } from './read-tokens';

const CAPITALS = /^[A-Z]{2,5}$/;
const SMALL_LETTER = /\p{Ll}/u;
const NONE: readonly number[] = [];

/** A stop word's key in capitals, which no other word has, is that of the acronym that is spelled like it. */
export const acronymKey = (key: string): string => key.toUpperCase();

/**
 * A finder of the tokens of a document that are acronyms, though spelled like a stop word: WHO, US, IT. Capitals are
 * also used for stress and in headings, so it must stand among small letters twice, or once where only a noun can.
 */
export function acronymFinder(
  { texts, kinds }: Spellings,
  nounMarkers: ReadonlySet<string>,
  stopWords: ReadonlySet<string>,
) {
  const mayBe = new NumberMemo((spelling) =>
    Number(CAPITALS.test(texts[spelling]) && stopWords.has(texts[spelling].toLowerCase())),
  );
  const isQuiet = (spelling: number) => kinds[spelling] !== Kind.word || SMALL_LETTER.test(texts[spelling]);
  return ({ spellings, boundaries }: ReadTokens, first: number, end: number): readonly number[] => {
    let evidence: Map<number, number> | undefined;
    for (let token = first; token < end; token++) {
      const spelling = spellings[token];
      if (mayBe.of(spelling) === 0) continue;
      const opens = boundaries[token] >= Boundary.sentence;
      if (!(opens || isQuiet(spellings[token - 1])) || !(token + 1 === end || isQuiet(spellings[token + 1]))) continue;
      // A repost's marker is followed by a handle.
      if (token + 1 < end && kinds[spellings[token + 1]] === Kind.handle) continue;
      const before = opens ? '' : texts[spellings[token - 1]].toLowerCase();
      const isNoun = nounMarkers.has(before) || (before === '(' && texts[spellings[token + 1]] === ')');
      (evidence ??= new Map()).set(spelling, (evidence.get(spelling) ?? 0) + (isNoun ? 2 : 1));
    }
    return evidence ? range(first, end).filter((token) => (evidence.get(spellings[token]) ?? 0) >= 2) : NONE;
  };
}
