import type { Corpus } from '../corpus/corpus';
import { deriveCached, type Context } from '../corpus/derive';
import type { Host } from '../host';
import { readJson, RESOURCES, type BundledVectors } from '../resources';
import { fold } from '../text/fold';
import { addScaled, normalise } from './vector-table';
import type { WordVectors } from './word-vectors';

/** Vectors by spelling, learned elsewhere. */
export interface PretrainedVectors {
  spellings: readonly string[];
  dimensions: number;
  values: Int8Array | Float32Array;
}

/** Vectors are centred on the mean of this many common words, which are what a corpus mostly holds. */
export const CENTRING_WORDS = 50_000;

/** Bundled vectors for the words of an English corpus, each set counting alike; none for another language. */
export function generalVectors(context: Context, sets: readonly BundledVectors[]): Promise<WordVectors> {
  return deriveCached(context, ['general-vectors', sets], async ({ host, corpus }) => {
    if (corpus.language !== 'en') return { words: new Uint32Array(), dimensions: 4, values: new Float32Array() };
    return vectorsOfWords(corpus, ...(await Promise.all(sets.map((set) => readBundled(host, set)))));
  });
}

async function readBundled(host: Host, set: BundledVectors): Promise<PretrainedVectors> {
  const [spellings, bytes] = await Promise.all([
    readJson<string[]>(host, RESOURCES.vectorWords(set)),
    host.readResource(RESOURCES.vectors(set)),
  ]);
  const values = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  return { spellings, dimensions: values.length / spellings.length, values };
}

/**
 * In each set, a word's vector is the mean over its forms in this corpus, by their counts; if none has one, that of
 * its key. The sets share a space, and their unit vectors are summed.
 */
export function vectorsOfWords(corpus: Corpus, ...sets: PretrainedVectors[]): WordVectors {
  const [{ dimensions }] = sets;
  const wanted = spellingWeights(corpus);
  const found = sets.map(({ spellings }) => spellings.map((spelling) => wanted.get(spelling)));
  const words = [...new Set(found.flatMap((each) => each.flatMap((entry) => entry?.word ?? [])))].sort((a, b) => a - b);
  const rows = new Map(words.map((word, i) => [word, i]));
  const rowOf = (table: Float32Array, i = 0) => table.subarray(i * dimensions, (i + 1) * dimensions);

  const values = new Float32Array(words.length * dimensions);
  const unit = new Float32Array(dimensions);
  sets.forEach((set, s) => {
    const sums = new Float32Array(values.length);
    found[s].forEach((entry, i) => {
      if (!entry) return;
      unit.set(set.values.subarray(i * dimensions, (i + 1) * dimensions));
      addScaled(rowOf(sums, rows.get(entry.word)), normalise(unit), entry.weight);
    });
    for (let i = 0; i < words.length; i++) addScaled(rowOf(values, i), normalise(rowOf(sums, i)), 1);
  });
  return { words: Uint32Array.from(words), dimensions, values };
}

/** A key that is no form of its word weighs so little that it matters only when no form has a vector. */
const KEY_WEIGHT = 1e-3;

function spellingWeights({ forms, words }: Corpus) {
  const weights = new Map<string, { word: number; weight: number }>();
  words.keys.forEach((key, word) => {
    if (words.isContent[word]) weights.set(key, { word, weight: KEY_WEIGHT });
  });
  forms.words.forEach((word, form) => {
    if (!words.isContent[word]) return;
    const spelling = fold(forms.texts[form]);
    const earlier = weights.get(spelling);
    weights.set(spelling, { word, weight: forms.counts[form] + (earlier?.word === word ? earlier.weight : 0) });
  });
  return weights;
}
