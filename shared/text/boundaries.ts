import { isJoiningHyphen } from './tokenize';

/** What separates a token from the one before it, from the tightest to the widest. */
export const Boundary = { hyphen: 0, space: 1, sentence: 2, paragraph: 3 } as const;
export type Boundary = (typeof Boundary)[keyof typeof Boundary];

const codesOf = (characters: string) => new Set(Array.from(characters, (each) => each.charCodeAt(0)));
const SENTENCE_ENDS = codesOf('.!?…؟。！？।');
const UNSPACED_ENDS = codesOf('。！？');
const CLOSERS = codesOf(`"'”’»)]`);
const MARKS = new Uint8Array(0x80).map((_, code) => Number(SENTENCE_ENDS.has(code) || CLOSERS.has(code)));
const ABBREVIATION = /(?:^|[^\p{L}])(?:\p{Lu}|Mrs?|Ms|Dr|Prof|St|No|Figs?|Eqs?|al|vs|cf|pp?)\.$/u;
const LOWER_CASE = /^\p{Ll}/u;
const BLANK_LINE = /\n[^\S\n]*\n/;

/** The boundary between a token that ends at `end` and the next, which starts at `start`. */
export function boundaryBetween(text: string, end: number, start: number): Boundary {
  // Most tokens follow a letter or a digit, with a space or nothing between.
  const last = text.charCodeAt(end - 1);
  const isClose = start === end || (start === end + 1 && text.charCodeAt(end) === 0x20);
  return isClose && last < 0x80 && !MARKS[last] ? Boundary.space : widerBoundary(text, end, start);
}

function widerBoundary(text: string, end: number, start: number): Boundary {
  if (start === end + 1 && text[end] !== ' ' && isJoiningHyphen(text, end)) return Boundary.hyphen;
  const gap = text.slice(end, start);
  const breaksLine = gap !== ' ' && gap.includes('\n');
  if (breaksLine && BLANK_LINE.test(gap)) return Boundary.paragraph;
  // A line that goes on in lower case was only wrapped.
  const mayStart = (breaksLine || endsSentence(text, end, start)) && !LOWER_CASE.test(text[start]);
  return mayStart ? Boundary.sentence : Boundary.space;
}

function endsSentence(text: string, end: number, start: number): boolean {
  if (end === start) return UNSPACED_ENDS.has(text.charCodeAt(end - 1)) && !CLOSERS.has(text.charCodeAt(start));
  const mark = CLOSERS.has(text.charCodeAt(end - 1)) ? end - 2 : end - 1;
  return SENTENCE_ENDS.has(text.charCodeAt(mark)) && !ABBREVIATION.test(text.slice(Math.max(0, mark - 5), mark + 1));
}
