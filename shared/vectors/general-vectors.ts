import type { Corpus } from '../corpus/corpus';
import { deriveCached, type Context } from '../corpus/derive';
import { readJson, RESOURCES } from '../resources';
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

/** The bundled GloVe vectors for the words of an English corpus; none for another language. */
export function generalVectors(context: Context): Promise<WordVectors> {
  return deriveCached(context, ['general-vectors'], async ({ host, corpus }) => {
    if (corpus.language !== 'en') return { words: new Uint32Array(), dimensions: 4, values: new Float32Array() };
    const [spellings, bytes] = await Promise.all([
      readJson<string[]>(host, RESOURCES.englishVectorWords),
      host.readResource(RESOURCES.englishVectors),
    ]);
    const values = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    return vectorsOfWords(corpus, { spellings, dimensions: values.length / spellings.length, values });
  });
}

/** A word's vector is the mean over its forms in this corpus, by their counts; if none has one, that of its key. */
export function vectorsOfWords(corpus: Corpus, { spellings, dimensions, values }: PretrainedVectors): WordVectors {
  const { forms, words } = corpus;
  const rows = new Map<string, number>();
  for (let i = spellings.length - 1; i >= 0; i--) rows.set(spellings[i], i);
  const sums = new Map<number, Float32Array>();
  const unit = new Float32Array(dimensions);
  const add = (word: number, spelling: string, weight: number) => {
    const i = words.isContent[word] ? rows.get(spelling) : undefined;
    if (i === undefined) return;
    const sum = sums.get(word) ?? new Float32Array(dimensions);
    unit.set(values.subarray(i * dimensions, (i + 1) * dimensions));
    addScaled(sum, normalise(unit), weight);
    sums.set(word, sum);
  };
  forms.texts.forEach((text, form) => {
    add(forms.words[form], fold(text), forms.counts[form]);
  });
  words.keys.forEach((key, word) => {
    if (!sums.has(word)) add(word, key, 1);
  });

  const joined = new Float32Array(sums.size * dimensions);
  [...sums.values()].forEach((sum, i) => {
    joined.set(sum, i * dimensions);
  });
  return { words: Uint32Array.from(sums.keys()), dimensions, values: joined };
}
