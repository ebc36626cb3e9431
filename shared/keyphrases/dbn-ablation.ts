/** Section 4.1 of the paper: how much accuracy is lost without each feature. */
import { cross, range, sum } from 'd3-array';
import type { Context } from '../corpus/derive';
import { loadKernels } from '../kernels/kernels';
import { newSite } from '../neural/arena';
import { UserError } from '../user-error';
import { FEATURE_COUNT, FEATURES } from './dbn/features';
import { sampleDocuments, type Instance } from './dbn/instances';
import { EPOCHS } from './dbn/network';
import { fit } from './dbn/train';
import type { KeyphraseRequest } from './requests';
import { splitExamples } from './train';

const FOLDS = 10;

export interface FeatureAblation {
  documents: number;
  /** The share of instances that are classified rightly with all features, over ten folds. Half is chance. */
  accuracy: number;
  /** The accuracy without each feature, and how far below the whole network's that is (equation 3). */
  features: { id: string; label: string; accuracy: number; difference: number }[];
}

export async function ablateFeatures(
  context: Context,
  request: KeyphraseRequest<'ablateDbnFeatures'>,
): Promise<FeatureAblation> {
  const { host, job } = context;
  const { examples } = await splitExamples(context, { ...request, heldOutShare: 0 });
  const samples = await sampleDocuments(context, examples);
  if (samples.length < FOLDS) {
    throw new UserError(
      `Ten folds need ten documents whose keyphrases are noun phrases, and there are ${samples.length}.`,
    );
  }

  // The last scheme leaves no feature out.
  const correct = new Uint32Array(FEATURE_COUNT + 1);
  const runs = cross(range(correct.length), range(FOLDS));
  const waiting = runs.values();
  const module = await loadKernels(host);
  let epochs = 0;
  function afterEpoch() {
    job.signal.throwIfAborted();
    job.report({ stage: 'Training without each feature', fraction: ++epochs / (runs.length * EPOCHS) });
  }
  async function work() {
    const site = newSite(module);
    for (const [omitted, fold] of waiting) {
      const part = (isTest: boolean): Instance[] =>
        samples
          .filter((_, i) => (i % FOLDS === fold) === isTest)
          .flat()
          .map(({ inputs, isKeyphrase }) => ({ inputs: inputs.filter((_, i) => i !== omitted), isKeyphrase }));
      const { accepts } = await fit(host, { site, instances: part(false), randomSeed: request.randomSeed }, afterEpoch);
      correct[omitted] += part(true).filter(({ inputs, isKeyphrase }) => accepts(inputs) === isKeyphrase).length;
    }
  }
  await Promise.all(range(host.threads).map(work));

  const accuracyOf = (scheme: number) => correct[scheme] / sum(samples, ({ length }) => length);
  const accuracy = accuracyOf(FEATURE_COUNT);
  const features = Object.entries(FEATURES).map(([id, label], i) => ({
    id,
    label,
    accuracy: accuracyOf(i),
    difference: accuracy - accuracyOf(i),
  }));
  return { documents: samples.length, accuracy, features };
}
