import { tooManyCells } from '../../files/limits';
import { unescapeFormula, writeCsv, type CsvCell } from '../../files/write-csv';
import { COLOR, STATUS_IDS, type Category } from '../../lexicon/editing/entry';
import { AS_IN_VERSION_1, matching } from '../../matcher/matching';
import { UserError } from '../../user-error';
import { isBlank, isFilled, numberIn } from '../tables/cells';
import { MOST_TITLE_ROWS, nameKey } from '../tables/column-names';
import { orderShownBy, parseDate, type DateOrder } from '../tables/dates';
import { summaryWatch } from '../tables/summary-rows';
import type { CellRow } from '../tables/table-rows';
import { isoTime, type FoundLexicon, type LexiconFormat } from './format';

/** The columns that are written, with the other names under which each is read. */
const COLUMNS = {
  term: ['terms', 'word', 'words', 'keyword', 'keywords', 'phrase', 'مصطلح', 'المصطلح', 'كلمة', 'الكلمة'],
  status: ['decision'],
  decided_by: ['author'],
  decided_at: [],
  categories: ['category', 'label'],
  weight: ['severity'],
  depends_on_context: ['contextual'],
  note: ['notes', 'comment'],
  variants: ['variant'],
  exceptions: ['exception'],
  category_colors: ['color', 'colour'],
  match_forms: [],
  match_case: [],
  match_extent: [],
  dropped_forms: [],
};
type Column = keyof typeof COLUMNS;
const HEADER = Object.keys(COLUMNS) as Column[];

const ISO_DATE = /^\d{4}-/;
const YES = /^(?:yes|y|true|1|x)$/i;
const NO = /^(?:no|n|false|0|)$/i;

const joinList = (items: readonly string[]) => items.map((item) => item.replace(/[|\\]/g, '\\$&')).join(' | ');
const splitList = (cell: string) =>
  (cell.match(/(?:\\[|\\]|[^|])+/g) ?? []).map((item) => item.replace(/\\([|\\])/g, '$1').trim());

export const placeIn = (header: string[], column: Column) =>
  [nameKey(column), ...COLUMNS[column]].map((name) => header.indexOf(name)).find((place) => place >= 0) ?? -1;

/** A time in ISO 8601, or the start of a day in any spelling. NaN if it is neither. */
const timeIn = (cell: string, order?: DateOrder) =>
  Date.parse(ISO_DATE.test(cell) ? cell : (parseDate(cell, order) ?? ''));

function readRow(place: string, cell: (column: Column) => string, order?: DateOrder): FoundLexicon['entries'][number] {
  function refuse(column: Column, expected: string): never {
    throw new UserError(`${place}: ${column} is "${cell(column)}", not ${expected}.`);
  }
  const status = STATUS_IDS.find((id) => id === (cell('status').toLowerCase() || 'accepted'));
  if (!status) refuse('status', `one of ${STATUS_IDS.join(', ')}`);
  const weight = isBlank(cell('weight')) ? null : numberIn(cell('weight'));
  if (weight !== null && !Number.isFinite(weight)) refuse('weight', 'a number');
  if (!YES.test(cell('depends_on_context')) && !NO.test(cell('depends_on_context')))
    refuse('depends_on_context', 'yes or no');
  const time = isBlank(cell('decided_at')) ? 0 : timeIn(cell('decided_at'), order);
  if (Number.isNaN(time)) refuse('decided_at', 'a date such as 2025-03-31');
  const choice = <Id extends string>(column: Column, ids: readonly Id[]) =>
    cell(column)
      ? (ids.find((id) => id === cell(column).toLowerCase()) ?? refuse(column, `one of ${ids.join(', ')}`))
      : undefined;
  return {
    term: cell('term'),
    status,
    author: cell('decided_by'),
    time,
    categories: splitList(cell('categories')),
    weight,
    contextual: YES.test(cell('depends_on_context')),
    note: cell('note'),
    variants: splitList(cell('variants')),
    exceptions: splitList(cell('exceptions')),
    forms: choice('match_forms', matching.shape.forms.options),
    letterCase: choice('match_case', matching.shape.letterCase.options),
    extent: choice('match_extent', matching.shape.extent.options),
    droppedForms: splitList(cell('dropped_forms')),
  };
}

const isList = (rows: CellRow[]) => rows.every(({ cells }) => !cells.slice(1).some(isFilled));

/** Which row is the header; -1 if none is. Further down a plain list, "word" is one of its terms. */
export const headerIn = (rows: CellRow[]): number =>
  rows.slice(0, isList(rows) ? 1 : MOST_TITLE_ROWS).findIndex(({ cells }) => placeIn(cells.map(nameKey), 'term') >= 0);

export const csv = {
  id: 'csv',
  label: 'CSV',
  extensions: ['csv', 'tsv', 'xlsx'],
  holdsStatus: true,

  async read({ path, cells: readCells }) {
    const rows = await readCells();
    const top = headerIn(rows);
    if (top < 0 && !isList(rows))
      throw new UserError(`${path}: no column is headed "term". Add a header row that names it.`);
    const head = top < 0 ? ['term'] : rows[top].cells.map(nameKey);
    const places = new Map(HEADER.map((column) => [column, placeIn(head, column)]));

    const body = rows.slice(top + 1);
    const cellIn = (cells: string[], column: Column) => unescapeFormula(cells[places.get(column) ?? -1]?.trim() ?? '');
    const dateOrder = orderShownBy(
      body.map(({ cells }) => cellIn(cells, 'decided_at')).filter((cell) => !ISO_DATE.test(cell)),
    );

    const totals = summaryWatch();
    const categories: Category[] = [];
    const entries = body.map(({ line, cells }) => {
      if (top >= 0 && cells.slice(head.length).some(isFilled)) {
        throw tooManyCells(`${path}, line ${line}`, cells.length, head.length);
      }
      const cell = (column: Column) => cellIn(cells, column);
      const entry = readRow(`${path}, line ${line}`, cell, dateOrder);
      totals.see(entry.term, [entry.weight ?? undefined], () => `${path}, line ${line}`);
      splitList(cell('category_colors')).forEach((color, i) => {
        const name = entry.categories?.at(i);
        if (name && COLOR.test(color)) categories.push({ name, color });
      });
      return entry;
    });
    // A row with a status is a term's, whatever its weight.
    if (!cellIn(body.at(-1)?.cells ?? [], 'status')) totals.end();
    // Only Lexloom writes the colours, and version 1 wrote no more after them.
    const isVersion1 = head.includes(nameKey('category_colors')) && places.get('match_forms') === -1;
    return { categories, entries, matching: isVersion1 ? AS_IN_VERSION_1 : undefined };
  },

  write({ categories, entries }) {
    const colors = new Map(categories.map(({ name, color }) => [name, color]));
    const used = new Set(entries.flatMap((entry) => entry.categories));
    const rows: Partial<Record<Column, CsvCell>>[] = [
      ...entries.map((entry) => ({
        term: entry.term,
        status: entry.status,
        decided_by: entry.author,
        decided_at: isoTime(entry.time),
        categories: joinList(entry.categories),
        weight: entry.weight ?? undefined,
        depends_on_context: entry.contextual ? 'yes' : undefined,
        note: entry.note,
        variants: joinList(entry.variants),
        exceptions: joinList(entry.exceptions),
        category_colors: joinList(entry.categories.map((name) => colors.get(name) ?? '')),
        match_forms: entry.forms,
        match_case: entry.letterCase,
        match_extent: entry.extent,
        dropped_forms: joinList(entry.droppedForms),
      })),
      // A category without terms gets a row without one.
      ...categories
        .filter(({ name }) => !used.has(name))
        .map(({ name, color }) => ({ categories: joinList([name]), category_colors: color })),
    ];
    return writeCsv(
      HEADER,
      rows.map((row) => HEADER.map((column) => row[column])),
    );
  },
} satisfies LexiconFormat;
