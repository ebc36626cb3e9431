import type { Host } from './host';

/** English vectors in one space: GloVe's own, and those made from WordNet's definitions. */
export type BundledVectors = 'glove' | 'definition';

/** The bundled files that `build/resources` writes and the engine reads. */
export const RESOURCES = {
  kernels: 'kernels.wasm',
  arabicStems: 'arabic-stems.json',
  englishLemmas: 'english-lemmas.json',
  englishWords: 'english-words.bin',
  englishIrregulars: 'english-irregulars.json',
  englishValence: 'english-valence.json',
  englishAntonyms: 'english-antonyms.json',
  valenceLanguages: 'valence-languages.json',
  wordValences: (language: string) => `valences-${language}.bin`,
  vectorWords: (set: BundledVectors) => `${set}-words.bin`,
  vectors: (set: BundledVectors) => `${set}-vectors.bin`,
  keyphraseModel: (method: string, language: string) => `keyphrases-${method}-${language}.json`,
  learnedFrom: (method: string, language: string) => `keyphrases-${method}-${language}-documents.json`,
  frequencies: (language: string) => `frequencies-${language}.bin`,
};

/** Resources come from our own build, so their shape is trusted. */
export async function readJson<Content>(host: Pick<Host, 'readResource'>, name: string): Promise<Content> {
  return JSON.parse(new TextDecoder().decode(await host.readResource(name))) as Content;
}
