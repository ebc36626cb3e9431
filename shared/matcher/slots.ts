import { STAR } from '../text/stars';
import { isJoiningHyphen, isUnspaced, Kind, tokenize } from '../text/tokenize';
import { isAcronym, isAllCapitals, type Matching } from './matching';

/** What must lie between a token and the one before it. `any` is anything short of a new paragraph. */
export type Gap = 'any' | 'none' | 'hyphen';

/** One token of a term: what may stand in its place. */
export interface Slot {
  /** Without its stars. Empty for any word, as after "anti-". */
  text: string;
  kind: Kind;
  gap: Gap;
  starBefore: boolean;
  starAfter: boolean;
  forms: Matching['forms'];
  /** `stopWord` is an acronym that keeps its capitals only where it would be a stop word without them. */
  capitals: 'any' | 'exact' | 'acronym' | 'stopWord';
}

/** Whether a spelling is also found inside words. */
export const goesInside = (spelling: string, { extent = 'auto' }: Partial<Matching>): boolean =>
  extent === 'inside' || (extent === 'auto' && isUnspaced(spelling));

/** The tokens of a term, variant or exception. */
export function slotsOf(spelling: string, { forms = 'auto', letterCase = 'auto' }: Partial<Matching>): Slot[] {
  const stars = new Set<number>();
  // A star beyond a hyphen is a word of its own, so a letter stands in for it.
  const text = spelling.replace(STAR, (_star, at: number) => {
    stars.add(at);
    return spelling[at - 1] === '-' || spelling[at + 1] === '-' ? 'x' : ' ';
  });
  // A name with a digit, such as COVID-19, is no word in small letters either.
  const mayHoldAcronyms = letterCase === 'auto' && !/\p{L}-?\d/u.test(text) && !isAllCapitals(text.split(' '));
  const slots: Slot[] = [];
  let end = -1;
  tokenize(text, (token, start, kind) => {
    const previous = slots.at(-1);
    const isStar = stars.has(start);
    const isMark = kind === Kind.punctuation || previous?.kind === Kind.punctuation;
    const followsHyphen = start === end + 1 && isJoiningHyphen(text, end);
    const gap =
      start === end && isMark ? 'none' : followsHyphen && (isStar || previous?.text === '') ? 'hyphen' : 'any';
    end = start + token.length;
    const acronym = forms === 'all' ? 'stopWord' : 'acronym';
    slots.push({
      text: isStar ? '' : token,
      kind,
      gap,
      starBefore: stars.has(start - 1),
      starAfter: isStar || stars.has(end),
      forms,
      capitals: letterCase === 'exact' ? 'exact' : mayHoldAcronyms && isAcronym(token) ? acronym : 'any',
    });
  });
  return slots;
}
