import { z } from 'zod';
import { dated, named, texts } from '../record-parts';
import { comparisonOptions, prediction, ranking } from './options';
import { report } from '../report/report';
import { evaluationRequests } from './requests';
import { runFile } from './run-file';

export const subject = z.enum(['lexicon', 'keyphrases']);

/** What the Compare screen asks for. Where a field is absent, the project supplies it. */
export const settings = z.object({
  goldSet: z.string().optional(),
  /** Gold sets that judge what the chosen one leaves unrated. */
  supplements: texts,
  seeds: texts.optional(),
  /** By the id of a method, model or import: whether it takes part, if the user has said. */
  entrants: z.record(z.string(), z.boolean()),
  cutoffs: z.array(z.int()),
  ...comparisonOptions.pick({ matching: true, randomSeed: true, keepSeeds: true, iterations: true, word: true }).shape,
});
export type ComparisonSettings = z.infer<typeof settings>;

export const comparison = named.extend({
  subject,
  settings,
  /** The gold set and the corpus, in words. */
  summary: z.string(),
  request: evaluationRequests.compare.omit({ analysis: true }),
  provenance: runFile.omit({ options: true, results: true }),
});

/** One analysis of a comparison: its report, or why it could not run. */
export const comparisonResult = dated.extend({
  analysis: z.string(),
  report: report.optional(),
  refusal: z.string().optional(),
});

/** A gold list, or what another tool found. */
export const comparisonImport = z.discriminatedUnion('kind', [
  named.extend({ kind: z.literal('gold'), gold: texts, rated: texts.optional() }),
  named.extend({ kind: z.literal('ranking'), ...ranking.shape }),
  named.extend({ kind: z.literal('prediction'), ...prediction.shape }),
]);
