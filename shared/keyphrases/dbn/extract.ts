/** Section 3.3 of the paper. */
import { z } from 'zod';
import type { Context } from '../../corpus/derive';
import { loadKernels } from '../../kernels/kernels';
import { newSite } from '../../neural/arena';
import { restoreWeights, storedNumbers } from '../../neural/stored-numbers';
import { bundledModel } from '../bundled-model';
import { parseParameters, type Extractor, type ScoredPhrase } from '../method';
import { candidatesOf } from './candidates';
import { FEATURE_COUNT, inputReader } from './features';
import { buildFilter } from './network';

const parameters = z.object({ weights: z.array(storedNumbers) });
export type FilterParameters = z.infer<typeof parameters>;

export async function prepareFilter(context: Context, given?: unknown): Promise<Extractor> {
  const model = parseParameters(parameters, given === undefined ? await bundledModel(context, 'dbn') : given);
  const filter = buildFilter(newSite(await loadKernels(context.host)), FEATURE_COUNT);
  restoreWeights(filter.arena, model.weights);
  const { of, highestIdf } = await candidatesOf(context);
  return (document, limit) => {
    const candidates = of(document);
    const inputsOf = inputReader(context.corpus, document, candidates, highestIdf);
    const kept: ScoredPhrase[] = [];
    for (const candidate of candidates) {
      if (kept.length === limit) break;
      if (filter.accepts(inputsOf(candidate))) kept.push(candidate);
    }
    return kept;
  };
}
