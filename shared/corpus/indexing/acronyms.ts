import { Boundary } from '../../text/boundaries';
import { Kind } from '../../text/tokenize';
import type { ReadTokens } from './read-tokens';

const CAPITALS = /^[A-Z]{2,5}$/;
const SMALL_LETTER = /\p{Ll}/u;

/** A stop word's key in capitals, which no other word has, is that of the acronym that is spelled like it. */
export const acronymKey = (key: string): string => key.toUpperCase();

/**
 * A finder of the tokens of a document that are acronyms, though spelled like a stop word: WHO, US, IT. Capitals are
 * also used for stress and in headings, so it must stand among small letters twice, or once where only a noun can.
 */
export function acronymFinder(
  { forms, kinds, tokens }: ReadTokens,
  nounMarkers: ReadonlySet<string>,
  stopWords: ReadonlySet<string>,
) {
  const mayBe = forms.map((form) => CAPITALS.test(form) && stopWords.has(form.toLowerCase()));
  const isQuiet = (token: number) =>
    kinds[tokens.forms[token]] !== Kind.word || SMALL_LETTER.test(forms[tokens.forms[token]]);
  return (first: number, end: number): number[] => {
    const places: number[] = [];
    let evidence: Map<number, number> | undefined;
    for (let token = first; token < end; token++) {
      const form = tokens.forms[token];
      if (!mayBe[form]) continue;
      places.push(token);
      const opens = tokens.boundaries[token] >= Boundary.sentence;
      if (!(opens || isQuiet(token - 1)) || !(token + 1 === end || isQuiet(token + 1))) continue;
      // A repost's marker is followed by a handle.
      if (kinds[tokens.forms[token + 1]] === Kind.handle) continue;
      const before = opens ? '' : forms[tokens.forms[token - 1]].toLowerCase();
      const isNoun = nounMarkers.has(before) || (before === '(' && forms[tokens.forms[token + 1]] === ')');
      (evidence ??= new Map()).set(form, (evidence.get(form) ?? 0) + (isNoun ? 2 : 1));
    }
    return places.filter((token) => (evidence?.get(tokens.forms[token]) ?? 0) >= 2);
  };
}
