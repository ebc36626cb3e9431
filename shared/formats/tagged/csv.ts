import { cellsOf, headerWith } from './kept-columns';
import { writeCsv, writeCsvRows } from '../../files/write-csv';
import type { TaggedDocument, TaggedFormat } from './format';

/** Enough digits for any weight, and few enough that 0.1 + 0.2 is 0.3. */
const DIGITS = 12;

export const taggedCsv: TaggedFormat<TaggedDocument> = {
  label: 'CSV',
  description: 'Counts by category',
  extension: 'csv',
  write(documents, { categories, columns, isFirst }) {
    const rows = documents.map(({ id, title, date, words, matches }, i) => [
      ...[id, title, date, words, matches.length],
      matches.filter(({ dependsOnContext }) => dependsOnContext).length,
      Number(matches.reduce((sum, { weight = 0 }) => sum + weight, 0).toPrecision(DIGITS)),
      ...categories.map((name) => matches.filter((match) => match.categories.includes(name)).length),
      [...new Set(matches.map(({ term }) => term))].join(' | '),
      ...cellsOf(documents[i], columns),
    ]);
    const counts = ['words', 'hits', 'context_hits', 'weight', ...categories.map((name) => `hits:${name}`)];
    return isFirst
      ? writeCsv(headerWith(['id', 'title', 'date', ...counts, 'terms'], columns), rows)
      : writeCsvRows(rows);
  },
};
