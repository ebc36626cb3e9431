/**
 * What can be a term, for `terms`, `expand` and `keyphrases` alike: words within a clause that neither begin nor end
 * with a stop word, and cut no name. A number can end one, as in "Windows 95".
 */
import type { CorpusIndex } from '../corpus/corpus-index';
import { isTied, opensTerm } from '../corpus/names';
import { Boundary } from '../text/boundaries';
import { Kind } from '../text/tokenize';

/** The parts of a hyphenated word or a name are tokens, and count as one word. */
export interface SpanSize {
  tokens: number;
  words: number;
  stopWords: number;
}

/** A span that recurs may be far longer, and hold more stop words, than one that is seen once. */
export const SEEN_ONCE: SpanSize = { tokens: 7, words: 6, stopWords: 1 };
export const RECURRING: SpanSize = { tokens: 20, words: 16, stopWords: 3 };
export const ONE_TOKEN: SpanSize = { tokens: 1, words: 1, stopWords: 0 };

export const isWithin = (size: SpanSize, most: SpanSize): boolean =>
  size.tokens <= most.tokens && size.words <= most.words && size.stopWords <= most.stopWords;

const kindAt = ({ tokens, words }: CorpusIndex, token: number) => words.kinds[tokens.words[token]];
const isHyphened = ({ tokens }: CorpusIndex, token: number) => tokens.boundaries[token] === Boundary.hyphen;
export const isContentAt = ({ tokens, words }: CorpusIndex, token: number): boolean =>
  words.isContent[tokens.words[token]] === 1;
export const isNumberAt = (corpus: CorpusIndex, token: number): boolean => kindAt(corpus, token) === Kind.number;

/** A stop word opens a span only as the first part of a word such as "all-cause". */
export function opensSpan(corpus: CorpusIndex, token: number): boolean {
  if (opensTerm(corpus, token)) return kindAt(corpus, token) !== Kind.emoji;
  if (!isHyphened(corpus, token + 1) || isHyphened(corpus, token) || isTied(corpus, token)) return false;
  return kindAt(corpus, token) === Kind.word && isContentAt(corpus, token + 1);
}

/** Whether a token is a word, a number or part of a name, in the same clause as the one before it. */
export function goesOn(corpus: CorpusIndex, token: number): boolean {
  if (isTied(corpus, token)) return true;
  const kind = kindAt(corpus, token);
  return corpus.tokens.boundaries[token] <= Boundary.space && (kind === Kind.word || kind === Kind.number);
}

/** Whether the span from `first` can end with `last`. A stop word ends only a word such as "follow-up". */
export function closesSpan(corpus: CorpusIndex, first: number, last: number): boolean {
  if (isTied(corpus, last + 1)) return false;
  if (isContentAt(corpus, last)) return true;
  if (last === first) return false;
  return (
    isTied(corpus, last) || isNumberAt(corpus, last) || (isHyphened(corpus, last) && !isHyphened(corpus, last + 1))
  );
}

/** Whether a token is a stop word in its own right. The small words of "state-of-the-art" are parts of one word. */
export const isStopWordAt = (corpus: CorpusIndex, token: number): boolean =>
  !isContentAt(corpus, token) &&
  !isNumberAt(corpus, token) &&
  !isHyphened(corpus, token) &&
  !isHyphened(corpus, token + 1) &&
  !isTied(corpus, token) &&
  !isTied(corpus, token + 1);

/** The size of a span once it has taken in its next token. */
export const sizeWith = (corpus: CorpusIndex, { tokens, words, stopWords }: SpanSize, token: number): SpanSize => ({
  tokens: tokens + 1,
  words: words + Number(!isHyphened(corpus, token) && !isTied(corpus, token)),
  stopWords: stopWords + Number(isStopWordAt(corpus, token)),
});

/** Visits the spans that start at a token and need not recur, shortest first. */
export function forEachSpanAt(
  corpus: CorpusIndex,
  first: number,
  visit: (first: number, length: number) => void,
): void {
  if (!opensSpan(corpus, first)) return;
  for (let last = first, size = ONE_TOKEN; isWithin(size, SEEN_ONCE); size = sizeWith(corpus, size, last)) {
    if (closesSpan(corpus, first, last)) visit(first, size.tokens);
    if (!goesOn(corpus, ++last)) return;
  }
}
