import { Column, OffsetColumn, StringColumn } from '../arrays/column';
import { Interner } from '../arrays/interner';
import { packStrings, stringAt, type StringTable } from '../arrays/string-table';
import type { Document } from '../document';

/**
 * The other columns of a corpus's documents. A document takes four bytes and each filled cell four more, since a value
 * that comes again is stored once. Empty cells take nothing.
 */
export interface DocumentColumns {
  names: string[];
  /** The cells of document `d` are those from `offsets[d]` up to `offsets[d + 1]`. It is empty if there are no cells. */
  offsets: Uint32Array;
  /** Each cell's place in `values`. */
  cells: Uint32Array;
  values: StringTable;
  /** Each value's place in `names`. */
  columnOfValue: Uint32Array;
}

/** The documents divided by one column. */
export interface Groups {
  /** The column's different values, in order of appearance. */
  values: string[];
  /** Each document's place in `values`, or -1 where its cell is empty. */
  groupOf: Int32Array;
}

/** A column of links or times repeats little, and remembering all of it would fill the heap. */
const REMEMBERED_VALUES = 50_000;

/** Gathers the columns of documents, batch after batch. */
export function columnPacker() {
  const names = new Interner();
  const remembered: Map<string, number>[] = [];
  const all = {
    offsets: new OffsetColumn(),
    cells: new Column<Uint32Array>(Uint32Array),
    values: new StringColumn(),
    columnOfValue: new Column<Uint32Array>(Uint32Array),
  };
  let stored = 0;

  return {
    add(documents: readonly Document[]): void {
      const offsets = new Uint32Array(documents.length + 1);
      const cells: number[] = [];
      const values: string[] = [];
      const columnOfValue: number[] = [];
      documents.forEach(({ columns }, i) => {
        for (const [name, value] of columns ? Object.entries(columns) : []) {
          if (value === '') continue;
          const column = names.id(name);
          const known = (remembered[column] ??= new Map());
          let place = known.get(value);
          if (place === undefined) {
            place = stored++;
            values.push(value);
            columnOfValue.push(column);
            if (known.size < REMEMBERED_VALUES) known.set(value, place);
          }
          cells.push(place);
        }
        offsets[i + 1] = cells.length;
      });
      all.offsets.add(offsets);
      all.cells.add(cells);
      all.values.add(packStrings(values));
      all.columnOfValue.add(columnOfValue);
    },

    build: (): DocumentColumns => ({
      names: names.strings,
      offsets: all.cells.length > 0 ? all.offsets.values : new Uint32Array(),
      cells: all.cells.values,
      values: all.values.table,
      columnOfValue: all.columnOfValue.values,
    }),
  };
}

/** The filled cells of one document, if it has any. */
export function columnsAt(columns: DocumentColumns, document: number): Document['columns'] {
  const { names, offsets, cells, values, columnOfValue } = columns;
  const own = cells.subarray(offsets[document], offsets[document + 1]);
  if (own.length === 0) return undefined;
  return Object.fromEntries(Array.from(own, (value) => [names[columnOfValue[value]], stringAt(values, value)]));
}

/** A column that the corpus lacks puts no document in any group. */
export function groupsBy({ names, offsets, cells, values, columnOfValue }: DocumentColumns, name: string): Groups {
  const column = names.indexOf(name);
  const distinct = new Interner();
  const groupOfValue = new Int32Array(columnOfValue.length).fill(-1);
  columnOfValue.forEach((own, value) => {
    if (own === column) groupOfValue[value] = distinct.id(stringAt(values, value));
  });
  const groupOf = new Int32Array(Math.max(0, offsets.length - 1)).fill(-1);
  for (let document = 0; document < groupOf.length; document++) {
    for (let cell = offsets[document]; cell < offsets[document + 1] && groupOf[document] < 0; cell++) {
      groupOf[document] = groupOfValue[cells[cell]];
    }
  }
  return { values: distinct.strings, groupOf };
}
