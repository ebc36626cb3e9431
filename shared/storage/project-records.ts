import type { z } from 'zod';
import { sourceRecord } from '../corpus/source-record';
import { comparison, comparisonImport, comparisonResult } from '../evaluation/comparison-records';
import { modelRecord } from '../keyphrases/model';
import { reviewEvent } from '../keyphrases/review/decisions';
import { lexiconRecord } from '../lexicon/editing/entry';
import { lexiconEvent } from '../lexicon/editing/events';
import { goldEvent } from '../ratings/gold/events';
import { ratingEvent, studyRecord } from '../ratings/study';
import { UserError } from '../user-error';
import { projectRecord } from './project';
import type { Row } from './row';

/**
 * What each table holds. A record is checked when it is written, exported and imported, and kept as it came, with any
 * further fields. The field `owner` holds the id of the record with which it travels and is erased.
 */
export const tables = {
  projects: { schema: projectRecord, owner: undefined },
  sources: { schema: sourceRecord, owner: 'projectId' },
  lexicons: { schema: lexiconRecord, owner: 'projectId' },
  lexiconEvents: { schema: lexiconEvent, owner: 'lexiconId' },
  studies: { schema: studyRecord, owner: 'projectId' },
  ratingEvents: { schema: ratingEvent, owner: 'studyId' },
  goldEvents: { schema: goldEvent, owner: 'studyId' },
  keyphraseEvents: { schema: reviewEvent, owner: 'projectId' },
  keyphraseModels: { schema: modelRecord, owner: 'projectId' },
  comparisons: { schema: comparison, owner: 'projectId' },
  comparisonResults: { schema: comparisonResult, owner: 'comparisonId' },
  comparisonImports: { schema: comparisonImport, owner: 'projectId' },
  /** Answers to packets that were opened here, whose studies may be on other machines. */
  packetEvents: { schema: ratingEvent, owner: 'assignmentId' },
} as const;

export type TableName = keyof typeof tables;
/** A record as its domain defines it, without its owner. */
export type Content<Name extends TableName> = z.infer<(typeof tables)[Name]['schema']>;
export type Records = {
  [Name in TableName]: Content<Name> & Record<NonNullable<(typeof tables)[Name]['owner']>, string>;
};

export type ProjectRecord = Records['projects'];
export type SourceRecord = Records['sources'];
export type ComparisonRecord = Records['comparisons'];

export const TABLES = Object.keys(tables) as TableName[];
export const isTable = (name: string): name is TableName => Object.hasOwn(tables, name);

export function ownerOf({ table, record }: Row): unknown {
  const field = isTable(table) ? tables[table].owner : undefined;
  return field && Reflect.get(record, field);
}

/** The records of one table, from rows that are the app's own or have been checked. */
export const recordsIn = <Name extends TableName>(rows: readonly Row[], name: Name) =>
  rows.filter(({ table }) => table === name).map(({ record }) => record as Records[Name]);

/** The field in which a row breaks its table's schema, if it does. */
export function faultIn(row: Row): string | undefined {
  if (!isTable(row.table)) return undefined;
  const { schema, owner } = tables[row.table];
  const path = owner && typeof ownerOf(row) !== 'string' ? [owner] : schema.safeParse(row.record).error?.issues[0].path;
  return path && [row.table, ...path].join('.');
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
