/** Documents and categories as vectors, after Distributed Dictionary Representations (Garten et al. 2018). */
import { range } from 'd3-array';
import { cached } from '../cached';
import type { VectorChoice } from '../corpus/corpus-ref';
import type { TextContext } from '../corpus/derive';
import { textOf } from '../corpus/stored-documents';
import type { Embedder } from '../vectors/embedder';
import { dotProduct, meanOf, normalise } from '../vectors/vector-table';

export type MeaningContext = TextContext & { vectors?: VectorChoice };

/** Documents are read, and cached, so many at a time. */
export const BLOCK = 200;
/** The mean of few documents says little of what is usual, and counts as if so many more had been without any direction. */
const CENTRE_PRIOR = 20;

export function blockVectors(
  context: MeaningContext,
  embedder: Embedder,
  block: number,
  share: Share,
): Promise<Float32Array[]> {
  const { host, corpus, job, vectors } = context;
  const { starts } = corpus.documents;
  const documents = range(block * BLOCK, Math.min(starts.length - 1, (block + 1) * BLOCK));
  const report = ({ fraction = 0 }) =>
    job.report({ stage: 'Reading for meaning', fraction: (share.done + fraction) / share.of });
  return cached(host, [corpus.id, 'document vectors', embedder.kind, vectors, block], () =>
    embedder.embed(
      documents.map((document) => textOf(corpus, document)),
      { ...job, report },
    ),
  );
}

/** How far a run over blocks has come. */
interface Share {
  done: number;
  of: number;
}

/** Evenly spaced blocks that hold about so many tokens, or all if the corpus has no more. Gives their vectors by block. */
export async function sampleBlocks(context: MeaningContext, embedder: Embedder, tokens: number) {
  const { starts } = context.corpus.documents;
  const count = Math.ceil((starts.length - 1) / BLOCK);
  const wanted = Math.min(count, Math.ceil((count * tokens) / starts[starts.length - 1]));
  const sample = new Map<number, Float32Array[]>();
  for (const done of range(wanted)) {
    const block = Math.floor((done * count) / wanted);
    sample.set(block, await blockVectors(context, embedder, block, { done, of: wanted }));
  }
  return sample;
}

const less = (vector: Float32Array, centre: Float32Array) => normalise(vector.map((value, i) => value - centre[i]));

/** What sets each of several categories apart from the rest. A sole one is set against the language at large. */
export function contrasting(prototypes: Float32Array[]): Float32Array[] {
  if (prototypes.length === 1) return prototypes.map((each) => normalise(each.slice()));
  const centre = meanOf(prototypes, prototypes[0].length);
  return prototypes.map((each) => less(each, centre));
}

/** Gives a vector's leaning towards each direction, in standard deviations among a sample. Zeros lean nowhere. */
export function projector(
  directions: Float32Array[],
  sample: readonly Float32Array[],
): (vector: Float32Array) => number[] {
  const centre = meanOf(sample, directions[0].length, CENTRE_PRIOR);
  function cosines(vector: Float32Array): number[] {
    const own = vector.some(Boolean) ? less(vector, centre) : vector;
    return directions.map((direction) => dotProduct(own, direction));
  }
  const all = sample.flatMap(cosines);
  const deviation = Math.sqrt(all.reduce((sum, value) => sum + value ** 2, 0) / all.length) || 1;
  return (vector) => cosines(vector).map((value) => value / deviation);
}

/** A term as words that a model of meaning knows: without its stars, or the marks of a hashtag. */
export const asWords = (term: string): string => term.replace(/[#*_]/g, ' ');
