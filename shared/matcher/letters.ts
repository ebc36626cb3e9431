import { fold } from '../text/fold';

/** A letter of a token with its marks, folded, and where it starts and ends in the token. */
export interface Letter {
  folded: string;
  start: number;
  end: number;
}

const LETTER = /(?![\p{Cf}\u0640])\P{M}\p{M}*/gu;

export const lettersOf = (token: string): Letter[] =>
  Array.from(token.matchAll(LETTER), ({ 0: text, index }) => ({
    folded: fold(text),
    start: index,
    end: index + text.length,
  }));
