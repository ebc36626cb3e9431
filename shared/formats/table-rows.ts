import { isFilled } from './cells';
import { tooManyCells } from './limits';
import type { ReadOptions } from './read-options';
import { placeOf, type InputFile, type Row } from './reader';

/** A row of a table before its columns have names. */
export interface CellRow {
  line: number;
  cells: string[];
}

/** Prepares to name the cells of a table, batch after batch. `titleRows` filled rows stand above its header. */
export function rowNamer(
  file: InputFile,
  options: ReadOptions,
  titleRows: number,
): (batch: readonly CellRow[]) => Row[] {
  let toSkip = options.header === false ? 0 : titleRows;
  let header: string[] | undefined;
  let names: string[] | undefined;
  /** Copying this is much quicker than adding each field, and keeps a column named `__proto__` a field. */
  let blank: Record<string, string> | undefined;

  return (batch) => {
    const rows: Row[] = [];
    for (const { line, cells } of batch) {
      if (!cells.some(isFilled) || toSkip-- > 0) continue;
      header ??= options.header === false ? cells.map(() => '') : cells;
      names ??= columnNames(header);
      blank ??= Object.fromEntries(names.map((name) => [name, '']));
      // The header comes again wherever exports were joined.
      if (header.every((name, i) => name.trim() === cells[i]?.trim())) continue;
      if (cells.length > names.length && cells.slice(names.length).some(isFilled)) {
        throw tooManyCells(placeOf(file, line), cells.length, names.length);
      }
      const fields = { ...blank };
      for (let i = 0; i < names.length; i++) fields[names[i]] = cells[i];
      rows.push({ line, fields });
    }
    return rows;
  };
}

/** Gives every column a name of its own. */
function columnNames(header: string[]): string[] {
  const names = new Set<string>();
  header.forEach((cell, i) => {
    let name = cell.trim() || `Column ${i + 1}`;
    while (names.has(name)) name += ` (column ${i + 1})`;
    names.add(name);
  });
  return [...names];
}
