import { mean } from 'd3-array';
import { z } from 'zod';
import type { Context } from '../../corpus/derive';
import { MODEL } from '../../encoder/model';
import type { Job } from '../../job';
import { loadKernels } from '../../kernels/kernels';
import { newSite } from '../../neural/arena';
import { restoreWeights, storedNumbers } from '../../neural/stored-numbers';
import { UserError } from '../../user-error';
import { parseParameters, type Extractor } from '../method';
import { collectionOf } from '../ranker/collection';
import { phraseFeaturesOf } from '../ranker/features';
import { INTERCEPT, listOf, modelsByLanguage, rankerParameters } from '../ranker/rank';
import { predictor } from '../ranker/trees';
import { projectionsOf } from '../ranker/word-projections';
import { inputsOf, scales } from './inputs';
import { buildScorer } from './network';
import { read, readingOf, requireModel, type Reading } from './reading';
import { againstRivals } from './rivals';
import { withOutline } from './rows';

/** The networks have half the say against the trees, and more for the share of the document that they have read. */
const NETWORKS_SAY = 0.5;
const SAY_FOR_READING = 0.25;
const MOST_NETWORKS = 16;
const parameters = rankerParameters.extend({
  /** The pretrained model whose vectors the networks learned from. */
  encoder: z.string(),
  scales,
  networks: z.array(z.array(storedNumbers)).min(1).max(MOST_NETWORKS),
});
export type ContextParameters = z.infer<typeof parameters>;

export async function prepareInContext(context: Context, given?: unknown): Promise<Extractor> {
  const { host, corpus } = context;
  requireModel(host);
  const own = given === undefined ? undefined : parseParameters(parameters, given);
  if (own && own.encoder !== MODEL.id)
    throw new UserError('The model was trained on another model of meaning. Train it again.');
  const [collection, kernels] = await Promise.all([collectionOf(context), loadKernels(host)]);
  const modelOf = await modelsByLanguage(context, 'in-context', own, (model) => ({
    scales: model.scales,
    projections: projectionsOf(collection, model.directions),
    predict: predictor(model.trees),
    scorers: model.networks.map((weights) => {
      const scorer = buildScorer(newSite(kernels));
      restoreWeights(scorer.arena, weights);
      return scorer;
    }),
  }));
  const readTogether = gatherer(context);

  return async (document, limit, job) => {
    const profile = readingOf(collection, document);
    if (profile.candidates.length === 0) return [];
    await readTogether(profile, job);
    const { projections, predict, scorers, scales } = modelOf(document);
    const rows = withOutline(profile, phraseFeaturesOf(collection, profile, projections));
    const inputs = inputsOf(scales, { profile, rows });
    const ofNetworks = scorers.map((scorer) => scorer.logOdds(inputs));
    const say = NETWORKS_SAY + (SAY_FOR_READING * profile.rowOf.size) / (profile.end - profile.start);
    const logOdds = predict(rows).map(
      (sum, i) => (1 - say) * (sum + INTERCEPT) + say * (mean(ofNetworks, (each) => each[i]) ?? 0),
    );
    return listOf(corpus, profile.candidates, againstRivals(profile, logOdds), limit);
  };
}

/** Documents that a job asks for at one time are read in one go, which fills the model's batches. */
function gatherer({ host, corpus }: Context): (reading: Reading, job: Job) => Promise<void> {
  const gathering = new Map<Job, { readings: Reading[]; done: Promise<void> }>();
  function gather(job: Job) {
    const readings: Reading[] = [];
    const done = Promise.resolve().then(() => {
      gathering.delete(job);
      return read(requireModel(host), corpus, readings, { ...job, report: () => undefined });
    });
    return { readings, done };
  }
  return (reading, job) => {
    const own = gathering.get(job) ?? gather(job);
    gathering.set(job, own);
    own.readings.push(reading);
    return own.done;
  };
}
