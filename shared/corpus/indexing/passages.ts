import { rowAt } from '../../arrays/rows';
import { Boundary } from '../../text/boundaries';
import type { CorpusIndex } from '../corpus-index';

/** A document of up to this many tokens is a post, and one passage. */
const POST_TOKENS = 70;
/** A longer sentence, usually a table or a list, is cut: the pairs in a passage grow with the square of its length. */
const MAX_PASSAGE_TOKENS = 120;

/** The first token of each passage, and the total last. */
export function findPassageStarts(documentStarts: Uint32Array, boundaries: Uint8Array): Uint32Array {
  const starts: number[] = [];
  for (let document = 0; document + 1 < documentStarts.length; document++) {
    const first = documentStarts[document];
    const end = documentStarts[document + 1];
    if (end > first) starts.push(first);
    if (end - first <= POST_TOKENS) continue;
    for (let token = first + 1; token < end; token++) {
      if (boundaries[token] >= Boundary.sentence || token - starts[starts.length - 1] >= MAX_PASSAGE_TOKENS) {
        starts.push(token);
      }
    }
  }
  starts.push(boundaries.length);
  return Uint32Array.from(starts);
}

export function passagesHolding({ passages }: CorpusIndex, places: Uint32Array): Set<number> {
  return new Set(places.map((place) => rowAt(passages.starts, place)));
}
