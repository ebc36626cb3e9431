import { row } from '../arrays/rows';
import type { Context } from '../corpus/derive';
import { isTied, opensTerm } from '../corpus/names';
import { inTurns } from '../job';
import { Boundary } from '../text/boundaries';
import { Tag } from '../text/tags';
import { Kind } from '../text/tokenize';

const MAX_LENGTH = 4;
/** In tokens, for a run that would else end inside a name. */
const MAX_NAMED_LENGTH = 7;

/** A run of words, with the first token of each occurrence. */
export interface Run {
  length: number;
  places: Uint32Array;
}

/**
 * Visits every run of two to four words that `isFrequent` accepts, that begins and ends with a content word, and that
 * holds at most one stop word, a preposition ("angle of attack"). A name such as COVID-19 or TCP/IP is never
 * cut, and is a run by itself. Each run is grown from the places of the shorter one.
 */
export function forEachPhrase(
  { corpus, job }: Context,
  isFrequent: (places: Uint32Array) => boolean,
  visit: (phrase: Run) => void,
): Promise<void> {
  const { tokens, words } = corpus;
  const tally = new Uint32Array(words.keys.length);

  function canFollow(token: number, hasStopWord: boolean): boolean {
    if (isTied(corpus, token)) return true;
    const word = tokens.words[token];
    const tag = tokens.tags[token];
    if (!(tokens.boundaries[token] <= Boundary.space) || words.kinds[word] !== Kind.word) return false;
    return words.isContent[word] === 1 || (!hasStopWord && (tag === Tag.preposition || tag === Tag.unknown));
  }

  function grow({ length, places }: Run, hasStopWord: boolean): void {
    const open = places.filter((place) => canFollow(place + length, hasStopWord));
    for (const place of open) tally[tokens.words[place + length]]++;
    const byNextWord = new Map<number, number[]>();
    for (const place of open) {
      const word = tokens.words[place + length];
      if (tally[word] > 1) byNextWord.set(word, []);
      tally[word] = 0;
      byNextWord.get(word)?.push(place);
    }
    for (const [word, found] of byNextWord) {
      const longer = { length: length + 1, places: Uint32Array.from(found) };
      if (!isFrequent(longer.places)) continue;
      const isInName = found.some((place) => isTied(corpus, place + length));
      const whole = longer.places.filter((place) => !isTied(corpus, place + longer.length));
      if ((words.isContent[word] || isInName) && isFrequent(whole)) visit({ ...longer, places: whole });
      const goesOn = longer.length < (whole.length < found.length ? MAX_NAMED_LENGTH : MAX_LENGTH);
      if (goesOn) grow(longer, hasStopWord || !(words.isContent[word] || isInName));
    }
  }

  return inTurns(job, 'Finding phrases', words.keys.length, (word) => {
    if (words.kinds[word] !== Kind.word && words.kinds[word] !== Kind.number) return;
    const all = row(words.postings, word);
    if (all.length < 2) return;
    const places = all.filter((place) => opensTerm(corpus, place));
    if (isFrequent(places)) grow({ length: 1, places }, false);
  });
}
