import { derive, silenced } from '../corpus/derive';
import { corpusSpace, generalSpace, type VectorContext } from '../vectors/spaces';
import { hasVector, type WordSpace } from '../vectors/word-vectors';
import type { Candidates } from './candidates';
import { centred, withCompounds } from './meaning';
import { profileOf } from './profile';

/** A small corpus needs many passes to learn from, and a large one few: about this many words are read in all. */
const TRAINING_WORDS = 1_500_000;
const MIN_EPOCHS = 2;
const MAX_EPOCHS = 20;

/** The vectors of a corpus's candidate words. */
export interface Embeddings {
  candidates: Candidates;
  /** Vectors learned elsewhere, and which words had one before any was guessed. */
  general: WordSpace;
  isKnown: Uint8Array;
  /** Vectors learned from the corpus. */
  local: WordSpace;
}

export function embeddingsOf(context: VectorContext): Promise<Embeddings> {
  const { corpus, vectors } = context;
  return derive(context, ['embeddings', vectors], async (own) => {
    const epochs = Math.min(MAX_EPOCHS, Math.max(MIN_EPOCHS, Math.round(TRAINING_WORDS / corpus.wordCount)));
    const [trained, rest] = await Promise.all([
      corpusSpace({ ...own, vectors }, { epochs, maxWords: 100_000 }),
      generalEmbeddings(silenced({ ...own, vectors })),
    ]);
    return { ...rest, local: centred(corpus, trained, rest.candidates) };
  });
}

/** The part that needs no training. */
export function generalEmbeddings(context: VectorContext): Promise<Omit<Embeddings, 'local'>> {
  const { corpus, vectors } = context;
  return derive(context, ['general embeddings', vectors?.file], async (own) => {
    const [{ parts, candidates }, space] = await Promise.all([profileOf(own), generalSpace({ ...own, vectors })]);
    const isKnown = corpus.words.isContent.map((_, word) => Number(hasVector(space, word)));
    return { candidates, general: withCompounds(space, parts, candidates), isKnown };
  });
}
