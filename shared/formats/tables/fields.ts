import { limits } from '../../files/limits';
import { UserError } from '../../user-error';
import { nameKey } from './column-names';
import { isFields, type Fields, type TableRow } from './reader';

const LISTED_COLUMNS = 30;

/** The columns of some rows in order of appearance, nested fields as dotted paths. */
export function columnsOf(rows: readonly TableRow[]): string[] {
  const columns = new Set<string>();
  function visit(fields: Fields, prefix: string, depth: number): void {
    for (const [key, value] of Object.entries(fields)) {
      if (isFields(value) && depth < limits.nesting) visit(value, `${prefix}${key}.`, depth + 1);
      else columns.add(prefix + key);
    }
  }
  for (const { fields } of rows) visit(fields, '', 1);
  return [...columns];
}

/** The value in a column. A header may itself hold dots, so the whole name is tried before it is taken as a path. */
export function valueAt(fields: Fields, column: string): unknown {
  if (Object.hasOwn(fields, column)) return fields[column];
  for (let dot = column.indexOf('.'); dot >= 0; dot = column.indexOf('.', dot + 1)) {
    const inner = fields[column.slice(0, dot)];
    if (isFields(inner)) return valueAt(inner, column.slice(dot + 1));
  }
  return undefined;
}

/** A value as trimmed text. A list of plain values is joined; anything else that is nested gives nothing. */
export function cellText(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : `${value}`;
  if (Array.isArray(value)) return value.every((item) => typeof item !== 'object') ? value.join('; ') : '';
  return typeof value === 'boolean' ? `${value}` : '';
}

/** A cell as trimmed text; empty if it is absent. */
export const cellAt = (fields: Fields, column: string | undefined): string =>
  column === undefined ? '' : cellText(valueAt(fields, column));

/** The first of some cells that is filled. */
export const firstCell = (fields: Fields, columns: readonly string[]): string =>
  columns.map((column) => cellAt(fields, column)).find(Boolean) ?? '';

/** How Python prints a list of strings, and so how pandas saves one in a cell. */
const QUOTED = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/g;
const isPrintedList = (cell: string) => /^\[[\s,]*\]$/.test(cell.replace(QUOTED, ''));

function itemsOf(cell: string): string[] {
  if (!isPrintedList(cell)) return cell.split(/[;؛|\n]/.test(cell) ? /[;؛|\n]/ : /[,،]/);
  return Array.from(cell.matchAll(QUOTED), ([quoted]) =>
    quoted
      .slice(1, -1)
      .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code?: string, plain?: string) =>
        code ? String.fromCharCode(parseInt(code, 16)) : (plain ?? ''),
      ),
  );
}

/** A list of texts: a list as JSON or Python writes it, or parted by semicolons, bars or line breaks, or else commas. */
export function listAt(fields: Fields, column: string): string[] {
  const value = valueAt(fields, column);
  const items: unknown[] = Array.isArray(value) ? value : typeof value === 'string' ? itemsOf(value.trim()) : [];
  return items.flatMap((item) => (typeof item === 'string' && item.trim() ? [item.trim()] : []));
}

/** Some names in quotes, for a message, and how many more there are. */
export function quotedList(names: readonly string[]): string {
  const shown = names.slice(0, LISTED_COLUMNS).map((name) => JSON.stringify(name.slice(0, 60)));
  const more = names.length - shown.length;
  return shown.join(', ') + (more > 0 ? ` and ${more.toLocaleString('en')} more` : '');
}

export const listColumns = (columns: readonly string[]): string => `The columns are ${quotedList(columns)}.`;

/** The column that the user named, in any letter case. */
export function columnCalled(file: { path: string }, columns: readonly string[], wanted: string): string {
  const column = columns.includes(wanted) ? wanted : columns.find((name) => nameKey(name) === nameKey(wanted));
  if (column === undefined) throw new UserError(`${file.path}: no column "${wanted}". ${listColumns(columns)}`);
  return column;
}
