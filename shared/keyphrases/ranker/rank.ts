import { z } from 'zod';
import type { Context } from '../../corpus/derive';
import { logistic } from '../../neural/logistic';
import { readJson, RESOURCES } from '../../resources';
import { best, parseParameters, type Extractor } from '../method';
import { collectionOf } from './collection';
import { distinct } from './distinct';
import { documentProfileOf } from './document-profile';
import { phraseFeaturesOf } from './features';
import { predictor, trees } from './trees';
import { directions, projectionsOf } from './word-projections';

const parameters = z.object({ directions, trees });
export type RankerParameters = z.infer<typeof parameters>;

/** The bundled model for a language. `other` was trained without tags, vectors or clitics. */
const bundledModelFor = (language: string) => (language === 'en' || language === 'ar' ? language : 'other');

export async function prepareRanker(context: Context, given?: unknown): Promise<Extractor> {
  const { host, corpus } = context;
  const model =
    given === undefined
      ? await readJson<RankerParameters>(host, RESOURCES.keyphraseModel('default', bundledModelFor(corpus.language)))
      : parseParameters(parameters, given);
  const collection = await collectionOf(context);
  const projections = projectionsOf(collection, model.directions);
  const predict = predictor(model.trees);
  return (document, limit) => {
    const profile = documentProfileOf(collection, document);
    const sums = predict(phraseFeaturesOf(collection, profile, projections));
    const scored = profile.candidates.map(({ length, places }, i) => ({
      length,
      places,
      score: logistic(sums[i] - 2),
    }));
    return distinct(corpus, best(scored, Infinity), limit);
  };
}
