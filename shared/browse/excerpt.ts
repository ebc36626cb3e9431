/** A sentence that uses a term, split around the match. */
export interface Excerpt {
  before: string;
  match: string;
  after: string;
  /** Other matches in it, ascending, with offsets from the start of `match` in UTF-16 units. */
  others?: { start: number; end: number }[];
}

/** A match with at most `reach` characters on either side. A side that is cut ends on a whole word and an ellipsis. */
export function excerpt({ before, match, after, others }: Excerpt, reach: number): Excerpt {
  const left = Array.from(before);
  const right = Array.from(after);
  return {
    before:
      left.length > reach
        ? `…${left
            .slice(-reach)
            .join('')
            .replace(/^\S*\s/, '')}`
        : before,
    match,
    after:
      right.length > reach
        ? `${right
            .slice(0, reach)
            .join('')
            .replace(/\s\S*$/, '')}…`
        : after,
    ...(others && { others }),
  };
}

/** The text of an excerpt, cut where its matches start and end. */
export function excerptPieces({ before, match, after, others = [] }: Excerpt) {
  const text = before + match + after;
  const own = { start: 0, end: match.length };
  const pieces: { text: string; mark?: 'match' | 'other' }[] = [];
  let done = 0;
  for (const span of [own, ...others].sort((a, b) => a.start - b.start)) {
    const [start, end] = [span.start, span.end].map((offset) => Math.max(done, before.length + offset));
    const marked = text.slice(start, end);
    if (span !== own && (marked === '' || marked.endsWith('…'))) continue;
    pieces.push({ text: text.slice(done, start) }, { text: marked, mark: span === own ? 'match' : 'other' });
    done = end;
  }
  pieces.push({ text: text.slice(done) });
  return pieces;
}
