import { limits } from '../../files/limits';
import { unescapeFormula } from '../../files/write-csv';
import { isFields, type Fields } from '../tables/reader';

/** Where Lexloom's own exports put a document's other columns. */
const EXPORTED = /^columns\./;

/** A value as trimmed text. A list of plain values is joined; anything else that is nested gives nothing. */
export function cellText(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : `${value}`;
  if (Array.isArray(value)) return value.every((item) => typeof item !== 'object') ? value.join('; ') : '';
  return typeof value === 'boolean' ? `${value}` : '';
}

/** The filled cells of a row, but for those of the `used` columns. `onNested` hears of lists that no cell can hold. */
export function otherColumns(fields: Fields, used: ReadonlySet<string>, onNested: (column: string) => void) {
  const cells: [string, string][] = [];
  function visit(inner: Fields, prefix: string, depth: number): void {
    for (const [key, value] of Object.entries(inner)) {
      const column = prefix + key;
      if (used.has(column)) continue;
      if (isFields(value) && depth < limits.nesting) visit(value, `${column}.`, depth + 1);
      else {
        const text = cellText(value);
        if (text) cells.push([column.replace(EXPORTED, ''), unescapeFormula(text)]);
        else if (typeof value === 'object' && value && Object.keys(value).length > 0) onNested(column);
      }
    }
  }
  visit(fields, '', 1);
  return cells.length > 0 ? Object.fromEntries(cells) : undefined;
}
