/** The vectors that the tagger reads, and what a model keeps in order to find them again. */
import { randomNormal } from 'd3-random';
import { z } from 'zod';
import { concatenate } from '../../arrays/concatenate';
import { top } from '../../arrays/top';
import { countOf } from '../../corpus/corpus';
import { restoreNumbers, storeNumbers } from '../../neural/stored-numbers';
import { seededRandom } from '../../random';
import { isLexical, Kind } from '../../text/tokenize';
import { UserError } from '../../user-error';
import { corpusSpace, generalSpace, type VectorContext } from '../../vectors/spaces';
import { normalise } from '../../vectors/vector-table';
import { hasVector, toWordSpace, type WordSpace } from '../../vectors/word-vectors';
import { hashedVectors, hashOfWord, hashWords, listedVectors } from './hashed-words';

export const vectorSource = z.union([
  z.object({ kind: z.literal('bundled') }),
  /** A file's id is a hash of its content. */
  z.object({ kind: z.literal('file'), id: z.string() }),
  hashedVectors,
  listedVectors,
]);
type VectorSource = z.infer<typeof vectorSource>;

/** A model carries the vectors of its corpus's commonest words. Rare ones are left out, so that it meets unknown words in training too. */
const CARRIED_WORDS = 20_000;
const MIN_COUNT = 2;

/** The user's file; else the bundled vectors, for English with no text to train on; else word2vec on the corpus. */
export async function chooseVectors(context: VectorContext): Promise<VectorSource> {
  const { corpus, vectors } = context;
  if (vectors?.file !== undefined) return { kind: 'file', id: vectors.file };
  if (corpus.rules.hasGeneralVectors && !vectors?.trainOn) return { kind: 'bundled' };
  const space = await corpusSpace(context);
  const counts = Float64Array.from(corpus.words.keys, (_, word) =>
    hasVector(space, word) ? countOf(corpus, word) : 0,
  );
  const words = [...top(counts, CARRIED_WORDS)].filter((word) => counts[word] >= MIN_COUNT);
  if (words.length === 0) throw new UserError('No word occurs twice, so there is too little text to train vectors on.');
  const centre = space.table.mean(words.map((word) => space.rows[word]));
  const rows = words.map((word) => space.table.row(space.rows[word]).map((value, i) => value - centre[i]));
  return hashWords({
    kind: 'corpus',
    keys: words.map((word) => corpus.words.keys[word]),
    dimensions: space.table.dimensions,
    values: storeNumbers(concatenate(Float32Array, rows)),
  });
}

function spaceOf(context: VectorContext, source: VectorSource): Promise<WordSpace> {
  if (source.kind === 'bundled') return generalSpace({ ...context, vectors: undefined });
  if (source.kind === 'file') {
    if (context.vectors?.file === source.id) return generalSpace(context);
    throw new UserError(
      'The model was trained on a file of word vectors, and needs that same file: add it to the corpus, or name it with --vectors.',
    );
  }
  const { dimensions } = source;
  const { words, wordOfKey } = context.corpus;
  const [keys, wordOf] =
    'keys' in source
      ? [source.keys, wordOfKey]
      : [source.hashes, new Map(words.keys.map((key, word) => [hashOfWord(source.salt, key), word]))];
  const all = restoreNumbers(source.values, keys.length * dimensions);
  const found = keys.flatMap((key, i) => {
    const word = wordOf.get(key);
    return word === undefined ? [] : { word, vector: all.subarray(i * dimensions, (i + 1) * dimensions) };
  });
  const values = concatenate(
    Float32Array,
    found.map(({ vector }) => vector),
  );
  return toWordSpace(context, { words: Uint32Array.from(found, ({ word }) => word), dimensions, values });
}

/** Unit vectors. */
export interface Embedding {
  dimensions: number;
  ofWord: (word: number) => Float32Array;
  /** For what has no learned vector. It depends on the symbol alone, so a model need not list them. */
  ofSymbol: (symbol: string) => Float32Array;
}

export async function embeddingOf(context: VectorContext, source: VectorSource): Promise<Embedding> {
  const { keys, kinds, isContent } = context.corpus.words;
  const space = await spaceOf(context, source);
  const { dimensions } = space.table;
  const drawn = new Map<string, Float32Array>();

  function ofSymbol(symbol: string): Float32Array {
    const vector = drawn.get(symbol) ?? drawVector(symbol, dimensions);
    drawn.set(symbol, vector);
    return vector;
  }
  function ofWord(word: number): Float32Array {
    if (hasVector(space, word)) return space.table.row(space.rows[word]);
    const isSmall = kinds[word] === Kind.punctuation || (isLexical(kinds[word]) && !isContent[word]);
    // Unknown words share a vector, and so do numbers, links and each other kind.
    return ofSymbol(isSmall ? keys[word] : `<${kinds[word]}>`);
  }
  return { dimensions, ofWord, ofSymbol };
}

function drawVector(symbol: string, dimensions: number): Float32Array {
  const seed = new TextEncoder().encode(symbol).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return normalise(Float32Array.from({ length: dimensions }, randomNormal.source(seededRandom(seed))()));
}
