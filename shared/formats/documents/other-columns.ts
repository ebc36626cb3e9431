import { limits } from '../../files/limits';
import { unescapeFormula } from '../../files/write-csv';
import { cellText } from '../tables/fields';
import { isFields, type Fields } from '../tables/reader';

/** Where Lexloom's own exports put a document's other columns. */
const EXPORTED = 'columns.';

/** The filled cells of a row, but for those of the `used` columns. `onNested` hears of lists that no cell can hold. */
export function otherColumns(
  fields: Fields,
  used: ReadonlySet<string | undefined>,
  onNested: (column: string) => void,
) {
  if (Object.keys(fields).every((key) => used.has(key))) return undefined;
  const cells: [string, string][] = [];
  const brought: typeof cells = [];
  function visit(inner: Fields, prefix: string, depth: number): void {
    for (const [key, value] of Object.entries(inner)) {
      const column = prefix + key;
      if (used.has(column)) continue;
      if (isFields(value) && depth < limits.nesting) visit(value, `${column}.`, depth + 1);
      else {
        const text = cellText(value);
        if (text && column.startsWith(EXPORTED)) brought.push([column.slice(EXPORTED.length), unescapeFormula(text)]);
        else if (text) cells.push([column, unescapeFormula(text)]);
        else if (typeof value === 'object' && value && Object.keys(value).length > 0) onNested(column);
      }
    }
  }
  visit(fields, '', 1);
  // What an export brought along goes before what the export added under the same name.
  return cells.length + brought.length > 0 ? Object.fromEntries([...cells, ...brought]) : undefined;
}
