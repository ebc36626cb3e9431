import { Boundary, boundaryBetween } from '../../text/boundaries';
import { tokenize } from '../../text/tokenize';
import type { AnnotatedDocument, Span } from './format';

export interface TaggedToken {
  token: string;
  /** Whether it begins a span, is inside one or is outside all. */
  tag: 'B' | 'I' | 'O';
  span?: Span;
  startsSentence: boolean;
}

/** The tokens of a text, hyphens included. No token crosses the edge of a span, and no sentence ends inside one. */
export function taggedTokens({ text, matches }: AnnotatedDocument): TaggedToken[] {
  const tokens: TaggedToken[] = [];
  let read = 0;
  let end = 0;
  function readTo(to: number, span?: Span) {
    const first = tokens.length;
    tokenize(text.slice(read, to), (token, offset) => {
      const start = read + offset;
      const boundary = tokens.length > 0 ? boundaryBetween(text, end, start) : Boundary.space;
      const tag = span ? (tokens.length === first ? 'B' : 'I') : 'O';
      if (boundary === Boundary.hyphen) tokens.push({ token: text[end], tag, span, startsSentence: false });
      tokens.push({ token, tag, span, startsSentence: tag !== 'I' && boundary >= Boundary.sentence });
      end = start + token.length;
    });
    read = to;
  }
  for (const span of matches) {
    readTo(span.start);
    readTo(span.end, span);
  }
  readTo(text.length);
  return tokens;
}
