import type { Document } from '../../document';

type Kept = Pick<Document, 'columns'>;

export const columnNamesOf = (documents: readonly Kept[]): string[] => [
  ...new Set(documents.flatMap(({ columns = {} }) => Object.keys(columns))),
];

export const cellsOf = ({ columns = {} }: Kept, names: readonly string[]): string[] =>
  names.map((name) => (Object.hasOwn(columns, name) ? columns[name] : ''));

/** Every record gets every column, since tools take a file's fields and their types from its first records. */
export function columnsField(document: Kept, names: readonly string[]): Document['columns'] {
  if (names.length === 0) return undefined;
  const cells = cellsOf(document, names);
  return Object.fromEntries(names.map((name, i) => [name, cells[i]]));
}

/** A table's own header, and then the columns. One whose name is taken gets the name that it has in JSON. */
export const headerWith = (own: readonly string[], names: readonly string[]): string[] => [
  ...own,
  ...names.map((name) => (own.includes(name) ? `columns.${name}` : name)),
];
