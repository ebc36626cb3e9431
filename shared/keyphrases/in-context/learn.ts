import { range, shuffler } from 'd3-array';
import { MODEL } from '../../encoder/model';
import type { Host } from '../../host';
import { inTurns, partOf, type Job } from '../../job';
import { loadKernels } from '../../kernels/kernels';
import { newSite } from '../../neural/arena';
import { rmsprop } from '../../neural/optimisers';
import { storeWeights } from '../../neural/stored-numbers';
import { seededRandom, type Random } from '../../random';
import type { Group } from '../ranker/boosting';
import { describeExamples, growTrees, type ExampleSet, type Learning } from '../ranker/learn';
import { inputsOf, measureScales, type Scales } from './inputs';
import { buildScorer } from './network';
import type { ContextParameters } from './rank';
import { read, readingOf, requireModel, type Reading } from './reading';
import { withOutline } from './rows';

/** Networks that start differently err differently, and their mean is better than any. */
const NETWORKS = 3;
const EPOCHS = 5;
const BATCH_DOCUMENTS = 4;
/** A small gold set is gone through more often. */
const FEWEST_DOCUMENTS_SEEN = 200;
const RATE = 0.003;
const DECAY = 0.99;
const WEIGHT_DECAY = 0.5;
/** Half as many as the default has, since they have at most half the say. */
const MAX_TREES = 300;
const DOCUMENTS_PER_READ = 200;

type Lesson = Group & { profile: Reading };

export async function learnInContext(
  sets: readonly ExampleSet[],
  learning: Learning & { host: Host },
): Promise<ContextParameters> {
  const { host, job } = learning;
  const model = requireModel(host);
  const random = seededRandom(learning.randomSeed);
  const { directions, groups } = await describeExamples(sets, readingOf, job, random);
  let done = 0;
  for (const { collection } of sets) {
    const readings = groups.map(({ profile }) => profile).filter(({ outline }) => outline.corpus === collection.corpus);
    while (readings.length > 0) {
      const own = readings.splice(0, DOCUMENTS_PER_READ);
      await read(model, collection.corpus, own, partOf(job, done, (done += own.length), groups.length));
    }
  }
  await inTurns(job, 'Describing phrases', groups.length, (i) => {
    groups[i].rows = withOutline(groups[i].profile, groups[i].rows);
  });

  const scales = measureScales(groups);
  const networks = await trainNetworks(host, groups, scales, job, random);
  return {
    encoder: MODEL.id,
    directions,
    scales,
    networks,
    trees: await growTrees(groups, learning, random, MAX_TREES),
  };
}

async function trainNetworks(host: Host, lessons: readonly Lesson[], scales: Scales, job: Job, random: Random) {
  const kernels = await loadKernels(host);
  const networks = range(NETWORKS).map(() => {
    const { arena, learn } = buildScorer(newSite(kernels));
    arena.initialise(random);
    return { arena, learn, step: rmsprop(arena, arena.parameters, RATE, DECAY) };
  });
  const epochs = Math.max(EPOCHS, Math.ceil(FEWEST_DOCUMENTS_SEEN / lessons.length));
  const order = range(epochs).flatMap(() => shuffler(random)([...lessons]));
  await inTurns(job, 'Training the networks', order.length, (i) => {
    const inputs = inputsOf(scales, order[i]);
    const steps = (i + 1) / BATCH_DOCUMENTS;
    // The rate falls to nothing. The root makes up for the running mean square's start at zero.
    const share = 1 - i / order.length;
    for (const { arena, learn, step } of networks) {
      learn(inputs, order[i].labels, order[i].weight, random);
      if (!Number.isInteger(steps)) continue;
      step(share * Math.sqrt(1 - DECAY ** steps));
      for (const { value } of arena.parameters) value.divide(1 + share * RATE * WEIGHT_DECAY);
    }
  });
  return networks.map(({ arena }) => storeWeights(arena));
}
