import { row } from '../arrays/rows';
import type { Context } from '../corpus/derive';
import { inTurns } from '../job';
import { Kind } from '../text/tokenize';
import { isBoilerplate, isFragment } from './boilerplate';
import { closesSpan, goesOn, isWithin, ONE_TOKEN, opensSpan, RECURRING, SEEN_ONCE, sizeWith } from './spans';
import type { SpanSize } from './spans';

/** A longer word is a link or a code. */
export const MAX_KEY_LENGTH = 40;

/** The spans of a corpus that have the same words. */
export interface Run {
  length: number;
  /** The first token of each use, and of those outside repeated passages. */
  places: Uint32Array;
  fresh: Uint32Array;
}

export interface RunSearch {
  isRepeat: Uint8Array;
  /** Outside repeated passages. */
  leastUses: number;
  /** Whether a run may go on with a token, if not all that can are wanted. */
  takes?: (token: number) => boolean;
}

/** Visits each run that is neither a fragment nor boilerplate. It is grown from the places of the shorter one. */
export function forEachRun(
  { corpus, job }: Context,
  { isRepeat, leastUses, takes = () => true }: RunSearch,
  visit: (run: Run) => void,
): Promise<void> {
  const { tokens, words } = corpus;
  const tally = new Uint32Array(words.keys.length);
  const isFresh = (place: number) => !isRepeat[place];
  const follows = (token: number) => goesOn(corpus, token) && takes(token);

  /** The places that go on, in groups with the same word `length` tokens later. */
  function byNextWord(places: Uint32Array, length: number): Uint32Array[] {
    const open = kept(places, (place) => follows(place + length));
    if (open.length <= 1) return open.length < leastUses ? [] : [open];
    const nextWords: number[] = [];
    for (const place of open)
      if (tally[tokens.words[place + length]]++ === 0) nextWords.push(tokens.words[place + length]);
    const sorted = new Uint32Array(open.length);
    const groups: Uint32Array[] = [];
    let end = 0;
    for (const word of nextWords) {
      const count = tally[word];
      if (count >= leastUses) groups.push(sorted.subarray(end, end + count));
      tally[word] = end;
      end += count;
    }
    for (const place of open) sorted[tally[tokens.words[place + length]]++] = place;
    for (const word of nextWords) tally[word] = 0;
    return groups;
  }

  function grow(starts: Uint32Array, size: SpanSize): void {
    const length = size.tokens;
    const freshStarts = kept(starts, isFresh);
    if (freshStarts.length < leastUses || !isWithin(size, freshStarts.length > 1 ? RECURRING : SEEN_ONCE)) return;
    const places = kept(starts, (place) => closesSpan(corpus, place, place + length - 1));
    const fresh = places === starts ? freshStarts : kept(places, isFresh);
    const isWhole = fresh.length >= leastUses && (length === 1 || !isFragment(corpus, fresh, length));
    if (isWhole && !isBoilerplate(corpus, places, fresh, length)) visit({ length, places, fresh });
    for (const group of byNextWord(starts, length)) grow(group, sizeWith(corpus, size, group[0] + length));
  }

  return inTurns(job, 'Finding terms', words.keys.length, (word) => {
    const isWord = words.kinds[word] === Kind.word || words.kinds[word] === Kind.number;
    if (!isWord || words.keys[word].length > MAX_KEY_LENGTH) return;
    grow(
      kept(row(words.postings, word), (place) => opensSpan(corpus, place)),
      ONE_TOKEN,
    );
  });
}

/** As `filter`, but several times as fast, and the same array if all pass. */
export function kept(places: Uint32Array, passes: (place: number) => boolean): Uint32Array {
  let count = 0;
  while (count < places.length && passes(places[count])) count++;
  if (count === places.length) return places;
  const some = places.slice();
  for (let i = count + 1; i < places.length; i++) if (passes(places[i])) some[count++] = places[i];
  return some.slice(0, count);
}
