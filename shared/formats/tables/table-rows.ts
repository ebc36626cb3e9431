import { placeOf, type InputFile } from '../../files/input-file';
import { tooManyCells } from '../../files/limits';
import { isFilled } from './cells';
import type { ReadOptions } from './read-options';
import type { Fields, TableRow, Warn } from './reader';

/** A row of a table before its columns have names. */
export interface CellRow {
  line: number;
  cells: string[];
}

/** A row that has only its filled cells. */
export interface SparseRow extends CellRow {
  /** The column of each cell, from 0. */
  places: number[];
}

/** Cells at their places, with empty ones between them. */
export function spread(cells: string[], places: number[], width = Math.max(...places) + 1): string[] {
  const all = new Array<string>(width).fill('');
  places.forEach((place, i) => (all[place] = cells[i]));
  return all;
}

type AnyRow = CellRow & Partial<SparseRow>;

/**
 * Prepares to name the cells of a table, batch after batch. `titleRows` filled rows stand above its header.
 * Sparse rows need the places of all their `columns`. Only the first row is sure to have a field for each column, so
 * that a wide header does not multiply the cost of short rows.
 */
export function rowNamer(
  file: Pick<InputFile, 'path'>,
  options: ReadOptions,
  titleRows: number,
  columns?: number[],
  warn?: Warn,
): (batch: readonly AnyRow[]) => TableRow[] {
  const hasHeader = options.header !== false;
  let toSkip = hasHeader ? titleRows : 0;
  let first: AnyRow | undefined;
  let names: string[] = [];
  let width = 0;
  /** Copying this is much quicker than adding each field, and keeps a column named `__proto__` a field. */
  let blank: Fields = {};
  let count = 0;
  let headers = 0;

  return (batch) => {
    const rows: TableRow[] = [];
    for (const row of batch) {
      const { line, cells, places } = row;
      if (!cells.some(isFilled) || toSkip-- > 0) continue;
      if (!first) {
        if (hasHeader && titleRows > 0)
          warn?.(`${file.path}: the header is on line ${line}, and what stands above it is left out.`);
        first = row;
        const header = places && columns ? spread(cells, places, Math.max(...columns) + 1) : cells;
        names = columnNames(hasHeader ? header : header.map(() => ''));
        const offered = columns?.map((place) => names[place]) ?? names;
        blank = Object.fromEntries(offered.map((name) => [name, '']));
        width = offered.length;
      }
      // The header comes again wherever exports were joined.
      if (hasHeader && repeats(row, first)) {
        if (headers++ === 1)
          warn?.(`${file.path}: the header comes again on line ${line}, and is left out wherever it does.`);
        continue;
      }
      if (cells.length > names.length && cells.slice(names.length).some(isFilled)) {
        throw tooManyCells(placeOf(file, line), cells.length, names.length);
      }
      const fields = count++ === 0 || 2 * cells.length >= width ? { ...blank } : (Object.create(null) as Fields);
      for (let i = 0; i < cells.length && i < names.length; i++) fields[names[places ? places[i] : i]] = cells[i];
      rows.push({ line, fields });
    }
    return rows;
  };
}

const repeats = (row: AnyRow, header: AnyRow) =>
  header.cells.every((name, i) => name.trim() === row.cells.at(i)?.trim()) &&
  String(row.places) === String(header.places);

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
