import { Kind, tokenize } from '../../text/tokenize';
import { tidy } from '../../text/typed-list';

export const MAX_PHRASE_LENGTH = 200;
/** How far a word may reach beyond a selection. */
const REACH = 100;

/** The whole words that a selection touches, without the punctuation around them. Empty if it is too long. */
export function selectedPhrase(text: string, from: number, to: number): string {
  if (to - from > MAX_PHRASE_LENGTH) return '';
  const offset = Math.max(0, from - REACH);
  const edges: number[] = [];
  tokenize(text.slice(offset, to + REACH), (token, at, kind) => {
    const start = offset + at;
    const end = offset + at + token.length;
    if (kind !== Kind.punctuation && start < to && end > from) edges.push(start, end);
  });
  return edges.length > 0 ? tidy(text.slice(edges[0], edges.at(-1))) : '';
}
