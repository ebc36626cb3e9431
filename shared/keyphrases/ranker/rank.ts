import { z } from 'zod';
import { documentLanguages } from '../../corpus/corpus';
import type { CorpusIndex } from '../../corpus/corpus-index';
import type { Context } from '../../corpus/derive';
import { logistic } from '../../neural/logistic';
import { readJson, RESOURCES } from '../../resources';
import { Tag } from '../../text/tags';
import { best, parseParameters, scored, type Extractor, type ScoredPhrase } from '../method';
import type { Phrase } from '../phrases';
import { collectionOf } from './collection';
import { distinct } from './distinct';
import { documentProfileOf } from './document-profile';
import { phraseFeaturesOf } from './features';
import { predictor, trees } from './trees';
import { directions, projectionsOf } from './word-projections';

export const rankerParameters = z.object({ directions, trees });
export type RankerParameters = z.infer<typeof rankerParameters>;

/** The trees leave out each document's intercept, and this is a usual one. */
export const INTERCEPT = -2;
/** A short text runs out of keyphrases, and its list ends before it comes to verbs and adverbs that score less. */
const LEAST_SCORE_OF_VERB = 0.1;
const isVerbal = (tag: number) => tag === Tag.verb || tag === Tag.adverb;

export async function prepareRanker(context: Context, given?: unknown): Promise<Extractor> {
  const { corpus } = context;
  const own = given === undefined ? undefined : parseParameters(rankerParameters, given);
  const collection = await collectionOf(context);
  const modelOf = await modelsByLanguage(context, 'default', own, (model) => ({
    projections: projectionsOf(collection, model.directions),
    predict: predictor(model.trees),
  }));
  return (document, limit) => {
    const { projections, predict } = modelOf(document);
    const profile = documentProfileOf(collection, document);
    const sums = predict(phraseFeaturesOf(collection, profile, projections));
    const logOdds = sums.map((sum) => sum + INTERCEPT);
    return listOf(corpus, profile.candidates, logOdds, limit);
  };
}

/**
 * Gives each document the user's own model, or else the bundled one for its language. The one for `other` languages
 * was trained without tags, vectors or clitics.
 */
export async function modelsByLanguage<Parameters, Model>(
  { host, corpus }: Context,
  method: string,
  own: Parameters | undefined,
  open: (parameters: Parameters) => Model,
): Promise<(document: number) => Model> {
  const names = documentLanguages(corpus).map(({ code, keyphraseModels }) =>
    !own && keyphraseModels?.includes(method) ? code : 'other',
  );
  const models: Record<string, Model> = {};
  for (const name of new Set(names))
    models[name] = open(own ?? (await readJson<Parameters>(host, RESOURCES.keyphraseModel(method, name))));
  return (document) => models[names[corpus.documents.languages[document]]];
}

/** A document's list, from the log-odds that each of its candidates is a keyphrase. */
export function listOf(corpus: CorpusIndex, candidates: Phrase[], logOdds: number[], limit: number): ScoredPhrase[] {
  const wanted = candidates
    .map((phrase, i) => scored(phrase, logistic(logOdds[i])))
    .filter(
      ({ places, length, score }) =>
        score >= LEAST_SCORE_OF_VERB || !places.every((place) => isVerbal(corpus.tokens.tags[place + length - 1])),
    );
  return distinct(corpus, best(wanted, Infinity), limit);
}
