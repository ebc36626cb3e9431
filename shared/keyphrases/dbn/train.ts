import { range } from 'd3-array';
import type { Host } from '../../host';
import { checkpoint } from '../../job';
import { loadKernels } from '../../kernels/kernels';
import { newSite, type Site } from '../../neural/arena';
import { storeWeights } from '../../neural/stored-numbers';
import { seededRandom } from '../../random';
import type { KeyphraseTraining } from '../method';
import type { FilterParameters } from './extract';
import { sampleDocuments, type Instance } from './instances';
import { buildFilter, EPOCHS, filterTraining, PRE_TRAINING_EPOCHS } from './network';

/** A task cannot be cancelled, so each has about a tenth of a second of work. */
const ROWS_PER_TASK = 600_000;

export async function trainFilter(training: KeyphraseTraining): Promise<FilterParameters> {
  const { host, job, randomSeed } = training;
  const instances = (await sampleDocuments(training, training.examples)).flat();
  const site = newSite(await loadKernels(host));
  const { arena } = await fit(host, { site, instances, randomSeed }, async (epoch, loss) => {
    const isPreTraining = epoch < PRE_TRAINING_EPOCHS;
    if (!isPreTraining) training.reportLoss(loss);
    await checkpoint(job, {
      stage: isPreTraining ? 'Pre-training the network' : 'Training the network',
      fraction: epoch / EPOCHS,
    });
  });
  return { weights: storeWeights(arena) };
}

/** Trains a new network on `site`, in place of any that was there. */
export async function fit(
  host: Host,
  { site, instances, randomSeed }: { site: Site; instances: readonly Instance[]; randomSeed: number },
  afterEpoch: (epoch: number, loss: number) => void | Promise<void>,
) {
  new Uint8Array(site.memory.buffer).fill(0);
  const features = instances[0].inputs.length;
  const classes = Uint8Array.from(instances, ({ isKeyphrase }) => Number(isKeyphrase));
  const filter = buildFilter(site, features, instances.length);
  for (const [i, { inputs }] of instances.entries()) filter.instances.row(i).set(inputs);
  filter.arena.initialise(seededRandom(randomSeed));
  const stride = Math.ceil(ROWS_PER_TASK / instances.length);
  for (let from = 0; from < EPOCHS; from += stride) {
    const losses = await host.runTask(filterTraining, {
      site,
      features,
      classes,
      randomSeed,
      epochs: range(from, Math.min(EPOCHS, from + stride)),
    });
    for (const [i, loss] of losses.entries()) await afterEpoch(from + i, loss);
  }
  return filter;
}
