import type { TextIndex } from '../corpus/corpus-index';
import type { TextContext } from '../corpus/derive';
import { groupsBy, type Groups } from '../corpus/document-columns';
import { UserError } from '../user-error';
import type { BrowseRequest } from './requests';

export interface ColumnValues {
  /** How many different values hold the text that was asked for. */
  total: number;
  /** The commonest first. The empty value stands for the documents whose cell is empty. */
  values: { value: string; documents: number }[];
}

/** Paging and typing ask for the same column again and again. */
const lastGroups = new WeakMap<TextIndex, { column: string; groups: Groups }>();

/** The documents of a corpus divided by a column that it must have. */
export function groupsIn(corpus: TextIndex, column: string): Groups {
  const last = lastGroups.get(corpus);
  if (last?.column === column) return last.groups;
  if (!corpus.columns.names.includes(column)) throw new UserError(`The corpus has no column "${column}".`);
  const groups = groupsBy(corpus.columns, column);
  lastGroups.set(corpus, { column, groups });
  return groups;
}

/** Says of a document whether it has a value in a column. */
export function hasValue(corpus: TextIndex, { column, value }: { column: string; value: string }) {
  const { values, groupOf } = groupsIn(corpus, column);
  const group = values.indexOf(value);
  return (document: number) => groupOf[document] === group && (group >= 0 || value === '');
}

export function columnValues(
  { corpus }: TextContext,
  { column, containing, limit }: BrowseRequest<'columnValues'>,
): ColumnValues {
  const { values, groupOf } = groupsIn(corpus, column);
  const counts = new Uint32Array(values.length + 1);
  for (const group of groupOf) counts[group + 1]++;
  const wanted = containing.toLowerCase();
  const found = ['', ...values]
    .map((value, i) => ({ value, documents: counts[i] }))
    .filter(({ value, documents }) => documents > 0 && value.toLowerCase().includes(wanted));
  return { total: found.length, values: found.sort((a, b) => b.documents - a.documents).slice(0, limit) };
}
