import type { Entry } from '../lexicon/editing/entry';
import { writeCsv } from './write-csv';

export function writeLexiconCsv(entries: readonly Entry[]): string {
  return writeCsv(
    ['term', 'status', 'decided_by', 'decided_at'],
    entries.map(({ term, status, author, time }) => [term, status, author, new Date(time).toISOString()]),
  );
}
