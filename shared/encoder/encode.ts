import type { InstalledModel } from '../host';
import { partOf, type Job } from '../job';
import { DIMENSIONS, LAYERS } from './model';
import { MAX_PIECES, meanOfRows, readerOf } from './reader';

const TEXTS_AT_ONCE = 5000;
/** Hardly any text has more characters than this in the pieces that the model reads. */
const MAX_CHARACTERS = 10 * MAX_PIECES;

/** The mean of each text's states, end to end, as sentence-transformers gives them. */
export async function encode(model: InstalledModel, texts: readonly string[], job: Job): Promise<Float32Array> {
  const { split, read } = await readerOf(model);
  const vectors = new Float32Array(texts.length * DIMENSIONS);
  for (let first = 0; first < texts.length; first += TEXTS_AT_ONCE) {
    const own = texts.slice(first, first + TEXTS_AT_ONCE).map((text) => ` ${text.slice(0, MAX_CHARACTERS)}`);
    const pieces = split(own).map((ids) => ids.slice(0, MAX_PIECES));
    await read(pieces, LAYERS, partOf(job, first, first + own.length, texts.length), (text, states) => {
      const at = (first + text) * DIMENSIONS;
      meanOfRows(states, 0, states.length / DIMENSIONS, vectors.subarray(at, at + DIMENSIONS));
    });
  }
  return vectors;
}
