import { rowAt } from '../arrays/rows';
import type { Corpus } from '../corpus/corpus';
import { Boundary } from '../text/boundaries';

const MIN_DOCUMENTS = 5;
const SAME_FRAME_SHARE = 0.8;
/** Tokens on either side. */
const FRAME = 3;
const SAMPLE_SIZE = 200;

export const countDocuments = ({ documents }: Corpus, places: Uint32Array): number =>
  new Set(places.map((place) => rowAt(documents.starts, place))).size;

/** Whether words stand in many documents, and nearly always in the same sentence or as the same label before a colon. */
export function isBoilerplate(corpus: Corpus, places: Uint32Array, length: number): boolean {
  const { words, boundaries } = corpus.tokens;
  const step = Math.ceil(places.length / SAMPLE_SIZE);
  const sample = places.filter((_, i) => i % step === 0);
  if (countDocuments(corpus, sample) < MIN_DOCUMENTS) return false;
  const colon = corpus.wordOfKey.get(':');
  const frames = new Map<string, number>();
  for (const place of sample) {
    let from = place;
    let to = place + length;
    while (from > place - FRAME && from > 0 && boundaries[from] < Boundary.sentence) from--;
    while (to < place + length + FRAME && boundaries[to] < Boundary.sentence && words[to - 1] !== colon) to++;
    const frame = words.subarray(from, to).join();
    frames.set(frame, (frames.get(frame) ?? 0) + 1);
  }
  return Math.max(...frames.values()) >= SAME_FRAME_SHARE * sample.length;
}
