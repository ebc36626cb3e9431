import { rowAt, RowsBuilder } from '../../arrays/rows';
import { Boundary } from '../../text/boundaries';
import type { CorpusIndex } from '../corpus-index';

/** A document of up to this many tokens is a post, and one passage. */
const POST_TOKENS = 70;
/** A longer sentence, usually a table or a list, is cut: the pairs in a passage grow with the square of its length. */
const MAX_PASSAGE_TOKENS = 120;

/** The first token of each passage, and the total last. */
export function findPassageStarts(documentStarts: Uint32Array, boundaries: Uint8Array): Uint32Array {
  const starts = new RowsBuilder();
  for (let document = 0; document + 1 < documentStarts.length; document++) {
    let start = documentStarts[document];
    const end = documentStarts[document + 1];
    if (end > start) starts.add(start);
    if (end - start <= POST_TOKENS) continue;
    for (let token = start + 1; token < end; token++) {
      if (boundaries[token] >= Boundary.sentence || token - start >= MAX_PASSAGE_TOKENS) starts.add((start = token));
    }
  }
  starts.add(boundaries.length);
  return starts.build().values;
}

export function passagesHolding({ passages }: CorpusIndex, places: Uint32Array): Set<number> {
  return new Set(places.map((place) => rowAt(passages.starts, place)));
}
