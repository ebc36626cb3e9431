import { Boundary } from '../text/boundaries';
import { unescaped } from '../text/escapes';
import { isUnspaced } from '../text/tokenize';

/** The tokens of some documents: a batch as it is read, or the index of a whole corpus. */
export interface Tokenised {
  /** `languages` has the place of each form's language among those that are given with the text. */
  forms: { texts: readonly string[]; kinds: ArrayLike<number>; languages: ArrayLike<number> };
  tokens: { forms: Uint32Array; starts: Uint16Array | Uint32Array; boundaries: Uint8Array };
}

/** From within the token `first` to within `last`. `start` and `end` are offsets into their document, in UTF-16 units. */
export interface Span {
  first: number;
  last: number;
  start: number;
  end: number;
}

export const endOf = ({ forms, tokens }: Tokenised, token: number): number =>
  tokens.starts[token] + forms.texts[tokens.forms[token]].length;

/** Whether a phrase can go on with a token. */
export const goesOn = ({ tokens }: Tokenised, token: number): boolean => tokens.boundaries[token] < Boundary.paragraph;

/** Whether nothing stands between a token and the one before it. */
export const touches = (text: Tokenised, token: number): boolean =>
  text.tokens.starts[token] === endOf(text, token - 1);

/** A span as it is written, with white space reduced to one space. */
export function textAt(text: Tokenised, { first, last, start, end }: Span): string {
  const { forms, tokens } = text;
  let form = '';
  for (let token = first; token <= last; token++) {
    if (token > first && !touches(text, token)) form += tokens.boundaries[token] === Boundary.hyphen ? '-' : ' ';
    const at = tokens.starts[token];
    form += forms.texts[tokens.forms[token]].slice(Math.max(0, start - at), end - at);
  }
  return unescaped(form);
}

/** The form that a match counts under: the whole words that it touches, in a script that shows where words end. */
export function formAt(text: Tokenised, span: Span): string {
  const form = textAt(text, span);
  const { first, last } = span;
  return isUnspaced(form) ? form : textAt(text, { first, last, start: 0, end: endOf(text, last) });
}
