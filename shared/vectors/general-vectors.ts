import { positionsByValue, row } from '../arrays/rows';
import { openWordTable, type WordTable } from '../arrays/word-table';
import { documentLanguages, languageOfWord, type Corpus } from '../corpus/corpus';
import { deriveCached, type Context } from '../corpus/derive';
import type { Host } from '../host';
import { RESOURCES, type BundledVectors } from '../resources';
import { fold } from '../text/fold';
import { addScaled, dotProduct, normalise } from './vector-table';
import type { WordVectors } from './word-vectors';

/** Vectors by spelling, learned elsewhere. */
export interface PretrainedVectors {
  /** Each spelling's place among the vectors. */
  rows: WordTable;
  dimensions: number;
  values: Int8Array | Float32Array;
}

/** Vectors are centred on the mean of this many common words, which are what a corpus mostly holds. */
export const CENTRING_WORDS = 50_000;

export const hasGeneralVectors = (corpus: Corpus): boolean =>
  documentLanguages(corpus).some((language) => language.hasGeneralVectors);

/** Bundled vectors for the English words of a corpus that has English documents, each set counting alike. */
export function generalVectors(context: Context, sets: readonly BundledVectors[]): Promise<WordVectors> {
  return deriveCached(context, ['general-vectors', sets], async ({ host, corpus }) => {
    if (!hasGeneralVectors(corpus)) return { words: new Uint32Array(), dimensions: 4, values: new Float32Array() };
    const isContent = corpus.words.isContent.map((is, word) =>
      languageOfWord(corpus, word).hasGeneralVectors ? is : 0,
    );
    return vectorsOfWords(
      { ...corpus, words: { ...corpus.words, isContent } },
      ...(await Promise.all(sets.map((set) => readBundled(host, set)))),
    );
  });
}

async function readBundled(host: Host, set: BundledVectors): Promise<PretrainedVectors> {
  const [words, bytes] = await Promise.all([
    host.readResource(RESOURCES.vectorWords(set)),
    host.readResource(RESOURCES.vectors(set)),
  ]);
  const values = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const rows = openWordTable(words);
  return { rows, dimensions: values.length / rows.size, values };
}

/**
 * In each set, a word's vector is the mean over its forms in this corpus, by their counts; if none has one, that of
 * its key. The sets share a space, and their unit vectors are summed.
 */
export function vectorsOfWords({ forms, words }: Corpus, ...sets: PretrainedVectors[]): WordVectors {
  const [{ dimensions }] = sets;
  const formsOfWord = positionsByValue(forms.words, words.keys.length);
  const sum = new Float32Array(dimensions);
  const unit = new Float32Array(dimensions);
  const spellings = forms.texts.map(fold);
  const found: number[] = [];
  const values = new Float32Array(
    Math.min(
      words.keys.length,
      sets.reduce((all, { rows }) => all + rows.size, 0),
    ) * dimensions,
  );

  /** Adds a spelling's unit vector to `sum`, and says whether it has one. */
  function add(set: PretrainedVectors, spelling: string, weight: number): boolean {
    const at = set.rows.get(spelling);
    if (at === undefined) return false;
    unit.set(set.values.subarray(at * dimensions, (at + 1) * dimensions));
    addScaled(sum, unit, weight / (Math.sqrt(dotProduct(unit, unit)) || 1));
    return true;
  }

  words.keys.forEach((key, word) => {
    if (!words.isContent[word]) return;
    const vector = values.subarray(found.length * dimensions, (found.length + 1) * dimensions);
    let isFound = false;
    for (const set of sets) {
      sum.fill(0);
      let hasForm = false;
      for (const form of row(formsOfWord, word)) hasForm = add(set, spellings[form], forms.counts[form]) || hasForm;
      if (!hasForm && !add(set, key, 1)) continue;
      addScaled(vector, normalise(sum), 1);
      isFound = true;
    }
    if (isFound) found.push(word);
  });
  return { words: Uint32Array.from(found), dimensions, values: values.slice(0, found.length * dimensions) };
}

/** Gives the bundled vector of any spelling, whether or not a corpus has it; zeros if there is none. */
export async function bundledVectorOf(
  host: Host,
  sets: readonly BundledVectors[],
): Promise<(spelling: string) => Float32Array> {
  const tables = await Promise.all(sets.map((set) => readBundled(host, set)));
  return (spelling) => {
    const sum = new Float32Array(tables[0].dimensions);
    for (const { rows, dimensions, values } of tables) {
      const at = rows.get(spelling);
      if (at !== undefined)
        addScaled(sum, normalise(Float32Array.from(values.subarray(at * dimensions, (at + 1) * dimensions))), 1);
    }
    return normalise(sum);
  };
}
