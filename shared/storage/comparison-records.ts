import { z } from 'zod';
import { comparisonOptions } from '../evaluation/options';
import { COLUMN_TYPES, type Report } from '../evaluation/report';
import { evaluationRequests } from '../evaluation/requests';
import { runFile } from '../evaluation/run-file';
import { created, named, texts } from './record-parts';

export const subject = z.enum(['lexicon', 'keyphrases']);
const ofProject = { projectId: z.string() };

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
  ...ofProject,
  subject,
  settings,
  /** The gold set and the corpus, in words. */
  summary: z.string(),
  request: evaluationRequests.compare.omit({ analysis: true }),
  provenance: runFile.omit({ options: true, results: true }),
});

const axes = z.object({ id: z.string(), title: z.string(), xLabel: z.string(), yLabel: z.string() });
const place = { x: z.number(), y: z.number() };

const report: z.ZodType<Report> = z.object({
  analysis: z.string(),
  title: z.string(),
  digest: z.string(),
  notes: texts,
  tables: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      notes: texts,
      columns: z.array(z.object({ label: z.string(), type: z.enum(COLUMN_TYPES) })),
      rows: z.array(z.array(z.union([z.string(), z.number(), z.null()]))),
    }),
  ),
  plots: z.array(
    z.discriminatedUnion('kind', [
      axes.extend({
        kind: z.literal('lines'),
        points: z.array(z.object({ series: z.string(), ...place })),
        highlighted: texts.optional(),
      }),
      axes.extend({ kind: z.literal('bars'), bars: z.array(z.object({ label: z.string(), value: z.number() })) }),
      axes.extend({
        kind: z.literal('points'),
        points: z.array(z.object({ label: z.string(), marked: z.boolean(), ...place })),
      }),
    ]),
  ),
  found: z.object({ scope: z.string(), lists: z.array(z.object({ name: z.string(), terms: texts })) }).optional(),
  unrated: texts.optional(),
  unratedKeyphrases: z.array(z.object({ document: z.int(), keyphrases: texts })).optional(),
});

/** One analysis of a comparison: its report, or why it could not run. */
export const comparisonResult = created.extend({
  comparisonId: z.string(),
  analysis: z.string(),
  report: report.optional(),
  refusal: z.string().optional(),
});

/** A gold list, or what another tool found. */
export const comparisonImport = z.discriminatedUnion('kind', [
  named.extend({ ...ofProject, kind: z.literal('gold'), gold: texts, rated: texts.optional() }),
  named.extend({ ...ofProject, kind: z.literal('ranking'), terms: texts }),
  named.extend({
    ...ofProject,
    kind: z.literal('prediction'),
    documents: z.array(z.object({ id: z.string(), keyphrases: texts })),
  }),
]);

export type ComparisonRecord = z.infer<typeof comparison>;
export type ComparisonResult = z.infer<typeof comparisonResult>;
export type ComparisonImport = z.infer<typeof comparisonImport>;
