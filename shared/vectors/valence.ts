import { hasGeneralVectors } from './general-vectors';
import { deriveCached, type Context } from '../corpus/derive';
import { readJson, RESOURCES } from '../resources';
import { generalSpace } from './spaces';
import { dotWords, hasVector } from './word-vectors';

/** A line through the bundled vectors from unpleasant to pleasant. It holds no words. */
export interface ValenceAxis {
  direction: number[];
  offset: number;
}

/**
 * How pleasant each word is, from about -3 to 3; 0 for a word without a bundled vector. Opposites occur in the same
 * contexts and so lie close together, but they part along this line.
 */
export function valences(context: Context): Promise<Float64Array> {
  return deriveCached(context, ['valence'], async (own) => {
    if (!hasGeneralVectors(own.corpus)) return new Float64Array(own.corpus.words.keys.length);
    const { direction, offset } = await readJson<ValenceAxis>(own.host, RESOURCES.englishValence);
    const space = await generalSpace(own);
    return dotWords(space, Float32Array.from(direction)).map((value, word) =>
      hasVector(space, word) ? value + offset : 0,
    );
  });
}
