import type { VectorChoice } from '../corpus/corpus-ref';
import { derive, type Context } from '../corpus/derive';
import { corpusVectors, type TrainingOptions } from './corpus-vectors';
import { fileVectors } from './file-vectors';
import { generalVectors } from './general-vectors';
import { toWordSpace, type WordSpace } from './word-vectors';

export interface VectorContext extends Context {
  vectors?: VectorChoice;
}

export const GENERAL_SETS = ['glove', 'definition'] as const;

/** Vectors learned elsewhere, mean-centred: those of the user's file if there is one, and else the bundled ones. */
export function generalSpace(context: VectorContext): Promise<WordSpace> {
  const file = context.vectors?.file;
  return derive(context, ['general-space', file], async (own) =>
    toWordSpace(own, await (file === undefined ? generalVectors(own, GENERAL_SETS) : fileVectors(own, file))),
  );
}

/** Word2vec trained on the corpus, together with the larger one if the user gave one. */
export function corpusSpace(context: VectorContext, options: TrainingOptions = {}): Promise<WordSpace> {
  const larger = context.vectors?.trainOn?.sources;
  return derive(context, ['corpus-space', options, larger], async (own) =>
    toWordSpace(own, await corpusVectors(own, options, larger)),
  );
}

/** As `generalSpace`, but the bundled vectors are GloVe's alone, as published methods have them. */
export function gloveSpace(context: VectorContext): Promise<WordSpace> {
  if (context.vectors?.file !== undefined) return generalSpace(context);
  return derive(context, ['glove-space'], async (own) => toWordSpace(own, await generalVectors(own, ['glove'])));
}
