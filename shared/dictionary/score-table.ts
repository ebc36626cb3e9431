import type { CsvCell } from '../files/write-csv';
import type { ScoredDocument } from './score';

/** The columns of a table of scores. A brief one has only each category's score. */
export function scoreColumns(
  { by, categories, columns }: { by: string; categories: string[]; columns: string[] },
  isBrief = false,
) {
  const table = new Map<string, (row: ScoredDocument) => CsvCell>();
  // A corpus's own column may have any name.
  function add(name: string, cell: (row: ScoredDocument) => CsvCell): void {
    if (table.has(name)) add(`${name}_`, cell);
    else table.set(name, cell);
  }
  add('id', (row) => row.id);
  add('category', (row) => row.category ?? '');
  if (isBrief) {
    for (const name of categories) add(name, (row) => row.scores[name]);
    return Object.fromEntries(table);
  }
  add('words', (row) => row.words);
  const measures = {
    hits: 'hits',
    negated: 'negated',
    rate: 'rates',
    weight: 'weights',
    ...(by === 'meaning' && ({ score: 'scores' } as const)),
  } as const;
  for (const name of categories) {
    for (const [label, field] of Object.entries(measures)) add(`${name}_${label}`, (row) => row[field][name]);
  }
  add('date', (row) => row.date);
  for (const name of columns) add(name, (row) => row.columns?.[name]);
  return Object.fromEntries(table);
}
