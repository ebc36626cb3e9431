import { z } from 'zod';
import { COLOR } from '../formats/lexicon/format';
import { model } from '../keyphrases/model';
import { STATUS_IDS } from '../lexicon/editing/entry';
import { UserError } from '../user-error';
import { choices } from './choices';
import { comparison, comparisonImport, comparisonResult } from './comparison-records';
import { goldEvent, ratingEvent, study } from './study-records';
import { created, named, stamp, storedId, texts, time } from './record-parts';
import type { Row } from './row';

const decision = z
  .looseObject({
    categories: texts,
    weight: z.number().nullable(),
    contextual: z.boolean(),
    note: z.string(),
    variants: texts,
    exceptions: texts,
    author: z.string(),
    time,
  })
  .partial()
  .extend({ term: z.string(), status: z.enum(STATUS_IDS).nullable() });

const reversal = { type: z.enum(['undo', 'redo']), target: z.string() };
const ofLexicon = stamp.extend({ lexiconId: z.string() });
const ofReview = stamp.extend({ projectId: z.string() });

/** What each table holds. A record is checked when it is written, exported and imported. Further fields are kept. */
export const recordSchemas = {
  projects: named.extend({
    language: z.string().optional(),
    vectors: z.looseObject({ id: storedId, name: z.string(), words: z.int(), dimensions: z.int() }).optional(),
    stopWords: z.looseObject({ addStopWords: texts, removeStopWords: texts }).optional(),
    contentNotice: z.string().optional(),
    choices: choices.optional(),
  }),
  sources: created.extend({
    projectId: z.string(),
    role: z.enum(['corpus', 'contrast', 'training']),
    sourceId: storedId,
    name: z.string(),
    documents: z.int(),
    duplicates: z.int(),
    copies: z.int().optional(),
    sifted: z.looseObject({ from: storedId, keepDuplicates: z.boolean() }).optional(),
    warnings: texts,
  }),
  lexicons: named.extend({ projectId: z.string(), method: z.string() }),
  lexiconEvents: z.discriminatedUnion('type', [
    ofLexicon.extend({
      type: z.literal('decide'),
      decisions: z.array(decision),
      categories: z.array(z.object({ name: z.string(), color: z.string().regex(COLOR).nullable() })).optional(),
      label: z.string().optional(),
    }),
    ofLexicon.extend(reversal),
    ofLexicon.extend({ type: z.literal('version'), name: z.string() }),
    ofLexicon.extend({ type: z.literal('rename'), target: z.string(), name: z.string().nullable() }),
    ofLexicon.extend({ type: z.literal('verdict'), term: z.string(), match: z.string(), wrong: z.boolean() }),
  ]),
  studies: study,
  ratingEvents: ratingEvent,
  goldEvents: goldEvent,
  keyphraseEvents: z.discriminatedUnion('type', [
    ofReview.extend({
      type: z.literal('decide'),
      fingerprint: z.number(),
      phrase: z.string(),
      verdict: z.enum(['accepted', 'rejected']),
    }),
    ofReview.extend(reversal),
  ]),
  keyphraseModels: named.extend({
    projectId: z.string(),
    model,
    training: z.looseObject({ documents: z.int(), losses: z.array(z.number()), goldSet: z.string() }).optional(),
  }),
  comparisons: comparison,
  comparisonResults: comparisonResult,
  comparisonImports: comparisonImport,
  packetEvents: ratingEvent.omit({ studyId: true }),
};

type Table = keyof typeof recordSchemas;
export type ProjectRecords = { [Name in Table]: z.infer<(typeof recordSchemas)[Name]> };

/** The records of one table, from rows that are the app's own or have been checked. */
export const recordsIn = <Name extends Table>(rows: readonly Row[], name: Name) =>
  rows.filter(({ table }) => table === name).map(({ record }) => record as ProjectRecords[Name]);

/** The field in which a row breaks its table's schema, if it does. */
export function faultIn({ table, record }: Row): string | undefined {
  if (!Object.hasOwn(recordSchemas, table)) return undefined;
  const issue = recordSchemas[table as Table].safeParse(record).error?.issues[0];
  return issue && [table, ...issue.path].join('.');
}

export function checkRow(row: Row): void {
  const fault = faultIn(row);
  if (fault !== undefined) throw new UserError(`The value of ${fault} is not one that Lexloom can store.`);
}

export function filesOfSource({ sourceId, sifted }: { sourceId: string; sifted?: { from: string } }): string[] {
  return sifted ? [sourceId, sifted.from] : [sourceId];
}

/** The ids of the texts and word vectors that a project keeps in files. A source that was removed keeps none. */
export function storedIdsOf(rows: readonly Row[]): Set<string> {
  return new Set([
    ...recordsIn(rows, 'projects').flatMap(({ vectors }) => vectors?.id ?? []),
    ...recordsIn(rows, 'sources').flatMap((source) => (source.deletedAt === undefined ? filesOfSource(source) : [])),
  ]);
}
