import { cached } from '../cached';
import { derive, type Context } from '../corpus/derive';
import { encode } from '../encoder/encode';
import { DIMENSIONS, MODEL } from '../encoder/model';
import type { InstalledModel } from '../host';
import type { Job } from '../job';
import axes from './model-axes.json';
import { addScaled, dotProduct, normalise } from './vector-table';
import { toWordSpace, type WordSpace } from './word-vectors';

/** Fewer words are read again sooner than they are found in the cache. */
const WORTH_CACHING = 50;
const VALENCE = Float32Array.from(axes.direction);

/** What the pretrained model makes of some of a corpus's words. */
export interface ModelWords {
  space: WordSpace;
  /** By word, and NaN for one that was not read: how pleasant it is, and how far its meaning lies from the usual. */
  valences: Float64Array;
  distances: Float64Array;
}

export async function encodeUnit(model: InstalledModel, texts: readonly string[], job: Job): Promise<Float32Array[]> {
  const values = await encode(model, texts, job);
  return texts.map((_, i) => normalise(values.subarray(i * DIMENSIONS, (i + 1) * DIMENSIONS)));
}

/** How pleasant the text with this unit vector is, from about -3 to 3, in any language that the model knows. */
export const valenceOf = (unit: Float32Array): number => dotProduct(unit, VALENCE) + axes.offset;

/** Takes from a unit vector, in place, the direction that all share. */
export function centredOnModel(unit: Float32Array): Float32Array {
  addScaled(unit, axes.centre, -1);
  return unit;
}

/** Reads words, in their commonest spelling. While the corpus stays open, each is read only once. */
export async function modelWords(
  context: Context,
  model: InstalledModel,
  words: readonly number[],
): Promise<ModelWords> {
  const { host, corpus, job } = context;
  const read = await derive(context, ['model words'], () => new Map<number, Float32Array>());
  const unread = words.filter((word) => !read.has(word));
  const texts = unread.map((word) => corpus.words.displays[word].replace(/^#/, '').replaceAll('_', ' '));
  const build = () => encodeUnit(model, texts, job);
  const vectors = await (texts.length > WORTH_CACHING
    ? cached(host, [corpus.id, 'encoded', MODEL.id, texts], build)
    : build());
  unread.forEach((word, i) => read.set(word, vectors[i]));

  const values = new Float32Array(words.length * DIMENSIONS);
  const valences = new Float64Array(corpus.words.keys.length).fill(NaN);
  const distances = valences.slice();
  words.forEach((word, i) => {
    const vector = values.subarray(i * DIMENSIONS, (i + 1) * DIMENSIONS);
    vector.set(read.get(word) ?? []);
    valences[word] = valenceOf(vector);
    centredOnModel(vector);
    distances[word] = Math.sqrt(dotProduct(vector, vector));
  });
  const space = await toWordSpace(context, { words: Uint32Array.from(words), dimensions: DIMENSIONS, values });
  return { space, valences, distances };
}
