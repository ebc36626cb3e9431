/** An index holds a text's tokens already, so what lies between them is all that it needs to give the text back. */
import { Kind } from '../text/tokenize';

interface Tokens {
  forms: { texts: readonly string[]; kinds: ArrayLike<number> };
  tokens: { forms: Uint32Array; starts: ArrayLike<number> };
}

/** A link has no form of its own, and so stays among the gaps. */
const spelledAt = ({ forms, tokens }: Tokens, token: number) =>
  forms.kinds[tokens.forms[token]] === Kind.link ? '' : forms.texts[tokens.forms[token]];

/** A text without its tokens, which are those from `first` up to `end`. */
export function gapsOf(text: string, index: Tokens, first: number, end: number): string {
  let gaps = '';
  let read = 0;
  for (let token = first; token < end; token++) {
    const start = index.tokens.starts[token];
    gaps += text.slice(read, start);
    read = start + spelledAt(index, token).length;
  }
  return gaps + text.slice(read);
}

export function withTokens(gaps: string, index: Tokens, first: number, end: number): string {
  let text = '';
  let read = 0;
  for (let token = first; token < end; token++)
    text += gaps.slice(read, (read += index.tokens.starts[token] - text.length)) + spelledAt(index, token);
  return text + gaps.slice(read);
}
