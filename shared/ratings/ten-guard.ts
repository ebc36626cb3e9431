/** A 0 that comes this soon after a 1 completes the number ten. */
const TEN_MILLISECONDS = 900;

export interface KeyPress {
  rating: number;
  /** In milliseconds, on any steady clock. */
  time: number;
}

/**
 * What a rating key means, given the one before it. One key rates a term and advances, so someone who types 1 then 0
 * for ten would otherwise rate two terms. A quick 0 makes that 1 a ten; after a pause it could mean either.
 */
export function meaningOf(press: KeyPress, previous?: KeyPress): 'rating' | 'ten' | 'unclear' {
  if (press.rating !== 0 || previous?.rating !== 1) return 'rating';
  return press.time - previous.time <= TEN_MILLISECONDS ? 'ten' : 'unclear';
}
