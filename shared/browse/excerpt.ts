/** A sentence that uses a term, split around the match. */
export interface Excerpt {
  before: string;
  match: string;
  after: string;
}

/** A match with at most `reach` characters on either side. A side that is cut ends on a whole word and an ellipsis. */
export function excerpt({ before, match, after }: Excerpt, reach: number): Excerpt {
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
  };
}
