import type { Context } from '../corpus/derive';
import { DIMENSIONS } from '../encoder/model';
import type { InstalledModel } from '../host';
import { inTurns, type Job } from '../job';
import { tokenize } from '../text/tokenize';
import { centredOnModel, encodeUnit } from './model-vectors';
import { corpusSpace, generalSpace, type VectorContext } from './spaces';
import { normalise } from './vector-table';
import { termVector, type WordSpace } from './word-vectors';

/** Gives words, terms and passages a unit vector each, or zeros if it knows nothing of one. */
export interface Embedder {
  kind: 'model' | 'general' | 'corpus';
  dimensions: number;
  embed: (texts: readonly string[], job: Job) => Promise<Float32Array[]>;
}

/** The best that there is: the pretrained model, else the bundled vectors or the user's, else the corpus's own. */
export async function bestEmbedder(context: VectorContext): Promise<Embedder> {
  const model = context.host.model();
  if (model) return modelEmbedder(model);
  const general = await generalSpace(context);
  return general.table.size > 1
    ? wordEmbedder(context, general, 'general')
    : wordEmbedder(context, await corpusSpace(context), 'corpus');
}

export function modelEmbedder(model: InstalledModel): Embedder {
  return {
    kind: 'model',
    dimensions: DIMENSIONS,
    embed: async (texts, job) =>
      (await encodeUnit(model, texts, job)).map((vector) => normalise(centredOnModel(vector))),
  };
}

/** A text's vector is the mean of those of its content words. */
export function wordEmbedder({ corpus }: Context, space: WordSpace, kind: Embedder['kind']): Embedder {
  function vectorOf(text: string): Float32Array {
    const words: number[] = [];
    tokenize(text, (token) => {
      const word = corpus.wordOfKey.get(corpus.rules.key(token));
      if (word !== undefined && corpus.words.isContent[word]) words.push(word);
    });
    return termVector(space, words);
  }
  return {
    kind,
    dimensions: space.table.dimensions,
    async embed(texts, job) {
      const vectors: Float32Array[] = [];
      await inTurns(job, 'Reading for meaning', texts.length, (i) => vectors.push(vectorOf(texts[i])));
      return vectors;
    },
  };
}
