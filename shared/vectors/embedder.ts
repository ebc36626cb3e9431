import { derive, type Context, type TextContext } from '../corpus/derive';
import { sampleOf } from '../corpus/sample';
import { DIMENSIONS } from '../encoder/model';
import type { InstalledModel } from '../host';
import { inTurns, type Job } from '../job';
import { tokenize } from '../text/tokenize';
import { bundledVectorOf } from './general-vectors';
import { centredOnModel, encodeUnit } from './model-vectors';
import { corpusSpace, GENERAL_SETS, generalSpace, type VectorContext } from './spaces';
import { addScaled, normalise } from './vector-table';
import type { WordSpace } from './word-vectors';

/** Gives words, terms and passages a unit vector each, or zeros if it knows nothing of one. */
export interface Embedder {
  kind: 'model' | 'general' | 'corpus';
  dimensions: number;
  embed: (texts: readonly string[], job: Job) => Promise<Float32Array[]>;
}

/** The best that there is: the pretrained model, else the bundled vectors or the user's, else the corpus's own. */
export async function bestEmbedder(given: TextContext & Pick<VectorContext, 'vectors'>): Promise<Embedder> {
  const model = given.host.model();
  if (model) return modelEmbedder(model);
  const context = { ...given, ...(await sampleOf(given)) };
  const general = await generalSpace(context);
  if (general.table.size === 1) return wordEmbedder(context, await corpusSpace(context), 'corpus');
  const outside = context.vectors?.file
    ? undefined
    : await derive(context, ['bundled vectors'], ({ host }) => bundledVectorOf(host, GENERAL_SETS));
  return wordEmbedder(context, general, 'general', outside);
}

function modelEmbedder(model: InstalledModel): Embedder {
  return {
    kind: 'model',
    dimensions: DIMENSIONS,
    embed: async (texts, job) =>
      (await encodeUnit(model, texts, job)).map((vector) => normalise(centredOnModel(vector))),
  };
}

/** A text's vector is the mean of those of its content words. `outside` knows words that the corpus lacks. */
function wordEmbedder(
  { corpus }: Context,
  space: WordSpace,
  kind: Embedder['kind'],
  outside?: (key: string) => Float32Array,
): Embedder {
  function vectorOf(text: string): Float32Array {
    const sum = new Float32Array(space.table.dimensions);
    tokenize(text, (token) => {
      const key = corpus.rules.key(token);
      const word = corpus.wordOfKey.get(key);
      if (word === undefined) {
        if (outside && !corpus.rules.isStopWord(token)) addScaled(sum, outside(key), 1);
      } else if (corpus.words.isContent[word]) addScaled(sum, space.table.row(space.rows[word]), 1);
    });
    return normalise(sum);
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
