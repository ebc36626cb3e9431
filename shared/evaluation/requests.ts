import { z } from 'zod';
import { contrasted } from '../corpus/corpus-ref';
import { comparisonOptions } from './options';

export const evaluationRequests = {
  listAnalyses: z.object({}),
  compare: contrasted.extend({ ...comparisonOptions.shape, analysis: z.string() }),
  /** `results` has the `digest` of each report that these options gave, by its analysis. */
  recordRun: contrasted.extend({ ...comparisonOptions.shape, results: z.record(z.string(), z.string()) }),
};

export type EvaluationRequest<Name extends keyof typeof evaluationRequests> = z.output<
  (typeof evaluationRequests)[Name]
>;
