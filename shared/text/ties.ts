import { Kind } from './tokenize';

/**
 * Whether a token goes on with the name that the token before it is part of: COVID-19, TCP/IP, Navier–Stokes. Each part
 * can be searched for, but none is offered as a term. A `dash` is a tie that is written longer than a hyphen.
 */
export const Tie = { none: 0, name: 1, dash: 2 } as const;
export type Tie = (typeof Tie)[keyof typeof Tie];

const CAPITAL = /\p{Lu}/u;
const DIGIT = /\d/;
const ONE_LETTER = /^\p{Cased}$/u;
/** Unlike the words in "oil/gas": an acronym, or a unit of a letter or two. */
const CODE = /^(?:\p{Cased}{1,2}$|\p{Lu}.*[\p{Lu}\d]|\p{Ll}+\p{Lu})/u;

/** For two tokens with a hyphen or dash between them. */
export function tieAcross(mark: string, before: string, after: string): Tie {
  if (mark === '–') return Tie.dash;
  const isName =
    DIGIT.test(after) ||
    ONE_LETTER.test(before) ||
    ONE_LETTER.test(after) ||
    (CAPITAL.test(after) && (CAPITAL.test(before) || DIGIT.test(before)));
  return isName ? Tie.name : Tie.none;
}

/** For two tokens that touch the slash between them. */
export const isSlashedName = (before: string, after: string, kindOfAfter: Kind): boolean =>
  CODE.test(before) && (CODE.test(after) || kindOfAfter === Kind.number);
