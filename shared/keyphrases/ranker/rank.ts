import { z } from 'zod';
import { documentLanguages } from '../../corpus/corpus';
import type { Context } from '../../corpus/derive';
import { logistic } from '../../neural/logistic';
import { readJson, RESOURCES } from '../../resources';
import type { Language } from '../../text/language';
import { Tag } from '../../text/tags';
import { best, parseParameters, type Extractor } from '../method';
import { collectionOf } from './collection';
import { distinct } from './distinct';
import { documentProfileOf } from './document-profile';
import { phraseFeaturesOf } from './features';
import { predictor, trees } from './trees';
import { directions, projectionsOf } from './word-projections';

const parameters = z.object({ directions, trees });
export type RankerParameters = z.infer<typeof parameters>;

/** A short text runs out of keyphrases, and its list ends before it comes to verbs and adverbs that score less. */
const LEAST_SCORE_OF_VERB = 0.1;
const isVerbal = (tag: number) => tag === Tag.verb || tag === Tag.adverb;

/** The bundled model for a language. `other` was trained without tags, vectors or clitics. */
const bundledModelFor = ({ code, keyphraseModels }: Language) =>
  keyphraseModels?.includes('default') ? code : 'other';

export async function prepareRanker(context: Context, given?: unknown): Promise<Extractor> {
  const { host, corpus } = context;
  const own = given === undefined ? undefined : parseParameters(parameters, given);
  const collection = await collectionOf(context);
  // Each document is read by the model for its own language.
  const models = await Promise.all(
    documentLanguages(corpus).map(async (language) => {
      const model =
        own ?? (await readJson<RankerParameters>(host, RESOURCES.keyphraseModel('default', bundledModelFor(language))));
      return { projections: projectionsOf(collection, model.directions), predict: predictor(model.trees) };
    }),
  );
  return (document, limit) => {
    const { projections, predict } = models[corpus.documents.languages[document]];
    const profile = documentProfileOf(collection, document);
    const sums = predict(phraseFeaturesOf(collection, profile, projections));
    const scored = profile.candidates.map(({ length, places }, i) => ({
      length,
      places,
      score: logistic(sums[i] - 2),
    }));
    const wanted = scored.filter(
      ({ places, length, score }) =>
        score >= LEAST_SCORE_OF_VERB || !places.every((place) => isVerbal(corpus.tokens.tags[place + length - 1])),
    );
    return distinct(corpus, best(wanted, Infinity), limit);
  };
}
