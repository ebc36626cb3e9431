/**
 * The filled cells of a workbook (ECMA-376, SpreadsheetML). Nothing is made for an empty cell, so one stray cell in a
 * far corner costs no more than any other.
 */
import { isFilled } from '../cells';
import type { SparseRow } from '../table-rows';
import { cellText, dateStyles, unescapeString, type CellContext } from './cell-text';
import { elementsOf, visitPart, type Attributes, type Visitor } from './xml-parts';

export interface SparseSheet {
  name: string;
  /** The rows that are not empty. */
  rows: SparseRow[];
}

const MOST_COLUMNS = 16_384;

/** The worksheets that hold anything. Sheets of charts, dialogs and macros are passed over. Throws on damage. */
export function sheetsOf(zip: Uint8Array): SparseSheet[] {
  const workbookPath = linksOf(zip, '').find(({ kind }) => kind === 'officeDocument')?.path ?? 'xl/workbook.xml';
  const links = linksOf(zip, workbookPath);
  const pathOf = (wanted: string) => links.find(({ kind }) => kind === wanted)?.path ?? `xl/${wanted}.xml`;
  const elements = elementsOf(zip, workbookPath);
  const listed = elements.filter(({ parent }) => parent === 'sheets');
  if (listed.length === 0) throw new Error('No list of sheets');

  const context: CellContext = {
    strings: [],
    isDateStyle: dateStyles(zip, pathOf('styles')),
    countsFrom1904: elements.some(({ attributes }) => ['1', 'true'].includes(attributes.date1904 ?? '')),
  };
  visitPart(
    zip,
    pathOf('sharedStrings'),
    valuesOf('si', (text) => context.strings.push(text)),
  );

  return listed.flatMap(({ attributes: { id, name = '' } }) => {
    const link = links.find((each) => each.id === id);
    if (link && link.kind !== 'worksheet') return [];
    const rows = link && rowsOf(zip, link.path, context);
    if (!rows) throw new Error(`The sheet ${name} is missing`);
    return rows.length > 0 ? [{ name, rows }] : [];
  });
}

/** The parts that a part refers to. The empty path stands for the whole file. */
function linksOf(zip: Uint8Array, path: string) {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  return elementsOf(zip, `${folder}_rels/${path.slice(folder.length)}.rels`).map(
    ({ attributes: { Id, Type = '', Target = '' } }) => ({
      id: Id,
      kind: Type.split('/').at(-1),
      path: decodeURI(new URL(Target, `zip:/${folder}`).pathname).slice(1),
    }),
  );
}

/** Gives the value, or the joined runs of text, of each element of a name. Guides to pronunciation are no part of it. */
function valuesOf(element: string, take: (value: string) => void): Required<Visitor> {
  let value = '';
  let runs = '';
  let inGuide = false;
  return {
    open(name) {
      if (name === element) value = runs = '';
      else if (name === 'rPh') inGuide = true;
    },
    close(name, text) {
      if (name === 'v') value = text;
      else if (name === 't' && !inGuide) runs += text;
      else if (name === 'rPh') inGuide = false;
      else if (name === element) take(unescapeString(runs || value));
    },
  };
}

function rowsOf(zip: Uint8Array, path: string, context: CellContext): SparseRow[] | undefined {
  const rows: SparseRow[] = [];
  let row: SparseRow = { line: 0, cells: [], places: [] };
  let cell: Attributes = {};
  let place = -1;
  const values = valuesOf('c', (stored) => {
    const text = cellText(cell, stored, context);
    if (!isFilled(text)) return;
    row.places.push(place);
    if (row.cells.push(text) === 1) rows.push(row);
  });
  const found = visitPart(zip, path, {
    close: values.close,
    open(name, attributes) {
      values.open(name, attributes);
      // A row or cell that does not say where it is follows the one before it.
      if (name === 'row') {
        row = { line: Number(attributes().r) || row.line + 1, cells: [], places: [] };
        place = -1;
      } else if (name === 'c') {
        cell = attributes();
        place = cell.r ? placeOf(cell.r) : place + 1;
        if (place < 0 || place >= MOST_COLUMNS) throw new Error(`No such cell: ${cell.r}`);
      }
    },
  });
  return found ? rows : undefined;
}

/** "AB12" gives 27. */
function placeOf(address: string): number {
  let number = 0;
  for (const letter of address.toUpperCase().replace(/[^A-Z]/g, '')) number = number * 26 + letter.charCodeAt(0) - 64;
  return number - 1;
}
