/** Words that recur only because something longer does: fragments of a term, and boilerplate. */
import { rowAt } from '../arrays/rows';
import type { Corpus } from '../corpus/corpus';
import { Boundary } from '../text/boundaries';
import { goesOn, isContentAt } from './spans';

const MIN_FRAGMENT_USES = 3;
const SAME_NEIGHBOUR_SHARE = 0.95;
const MIN_DOCUMENTS = 5;
const SAME_FRAME_SHARE = 0.8;
/** Tokens on either side. */
const FRAME = 3;
const SAMPLE_SIZE = 40;
const NONE = -1;

export function countDocuments({ documents: { starts } }: Corpus, places: Uint32Array, enough = Infinity): number {
  let count = 0;
  for (let i = 0, end = 0; i < places.length && count < enough; i++) {
    if (places[i] < end) continue;
    end = starts[rowAt(starts, places[i]) + 1];
    count++;
  }
  return count;
}

/** The share of some places that have the same value, if most do, by Boyer and Moore's vote. */
function agreement(places: Uint32Array, valueAt: (place: number) => number): number {
  const step = Math.ceil(places.length / SAMPLE_SIZE);
  let leader = NONE;
  for (let i = 0, lead = 0; i < places.length; i += step) {
    const value = valueAt(places[i]);
    if (lead === 0) leader = value;
    lead += value === leader ? 1 : -1;
  }
  if (leader === NONE) return 0;
  let votes = 0;
  for (let i = 0; i < places.length; i += step) votes += Number(valueAt(places[i]) === leader);
  return votes / Math.ceil(places.length / step);
}

/** Whether a phrase nearly always has the same content word beside it, as "ventricular ejection" has "fraction". */
export function isFragment(corpus: Corpus, places: Uint32Array, length: number): boolean {
  if (places.length < MIN_FRAGMENT_USES) return false;
  const neighbour = (token: number, joint: number) =>
    goesOn(corpus, joint) && isContentAt(corpus, token) ? corpus.tokens.words[token] : NONE;
  return (
    agreement(places, (place) => neighbour(place + length, place + length)) >= SAME_NEIGHBOUR_SHARE ||
    agreement(places, (place) => neighbour(place - 1, place)) >= SAME_NEIGHBOUR_SHARE
  );
}

/**
 * Whether words stand in many documents, and nearly always in the same sentence or as the same label before a colon.
 * The `fresh` places are those outside repeated passages: one much reposted text does not spoil a word that others use.
 */
export function isBoilerplate(corpus: Corpus, all: Uint32Array, fresh: Uint32Array, length: number): boolean {
  const places = fresh.length < MIN_DOCUMENTS ? all : fresh;
  if (places.length < MIN_DOCUMENTS) return false;
  const { words, boundaries } = corpus.tokens;
  const colon = corpus.wordOfKey.get(':');
  function frameAt(place: number): number {
    let from = place;
    let to = place + length;
    while (from > place - FRAME && from > 0 && boundaries[from] < Boundary.sentence) from--;
    while (to < place + length + FRAME && boundaries[to] < Boundary.sentence && words[to - 1] !== colon) to++;
    let hash = 1;
    for (let token = from; token < to; token++) hash = Math.imul(hash ^ (hash >>> 15) ^ words[token], 0x85ebca6b) + 1;
    return hash >>> 2;
  }
  return (
    agreement(places, frameAt) >= SAME_FRAME_SHARE && countDocuments(corpus, places, MIN_DOCUMENTS) === MIN_DOCUMENTS
  );
}
