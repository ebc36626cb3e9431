import type { Document } from '../corpus/document';
import { writeCsv, writeCsvRows } from './write-csv';

export interface Tag {
  /** In code points of the document's text; `end` is exclusive. */
  start: number;
  end: number;
  match: string;
  term: string;
  categories: readonly string[];
  weight?: number;
  dependsOnContext: boolean;
}

export interface TaggedDocument extends Document {
  words: number;
  matches: Tag[];
}

export const writeTaggedJsonLines = (documents: TaggedDocument[]): string =>
  documents.map((document) => `${JSON.stringify(document)}\n`).join('');

/** Enough digits for any weight, and few enough that 0.1 + 0.2 is 0.3. */
const DIGITS = 12;

export function writeTaggedCsv(documents: TaggedDocument[], categories: string[], withHeader: boolean): string {
  const rows = documents.map(({ id, title, date, words, matches }) => [
    ...[id, title, date, words, matches.length],
    matches.filter(({ dependsOnContext }) => dependsOnContext).length,
    Number(matches.reduce((sum, { weight = 0 }) => sum + weight, 0).toPrecision(DIGITS)),
    ...categories.map((name) => matches.filter((match) => match.categories.includes(name)).length),
    [...new Set(matches.map(({ term }) => term))].join(' | '),
  ]);
  const header = [
    'id',
    'title',
    'date',
    'words',
    'hits',
    'context_hits',
    'weight',
    ...categories.map((name) => `hits:${name}`),
    'terms',
  ];
  return withHeader ? writeCsv(header, rows) : writeCsvRows(rows);
}
