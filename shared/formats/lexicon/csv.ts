import { STATUS_IDS, type Category } from '../../lexicon/editing/entry';
import { UserError } from '../../user-error';
import { nameKey } from '../column-names';
import { tooManyCells } from '../limits';
import { writeCsv, type Cell } from '../write-csv';
import { COLOR, isoTime, type FoundLexicon, type LexiconFormat } from './format';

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
};
type Column = keyof typeof COLUMNS;

const MOST_TITLE_ROWS = 20;
const YES = /^(?:yes|y|true|1|x)$/i;
const NO = /^(?:no|n|false|0|)$/i;
const NUMBER = /^[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?$/i;

// `writeCsv` puts an apostrophe before a formula. Text that has one there already gets another, so reading can take one off.
const GUARDED = /^'+[-=+@＝＋－＠]/;
const guard = (cell: Cell) => (typeof cell === 'string' && GUARDED.test(cell) ? `'${cell}` : cell);
const unguard = (cell: string) => (GUARDED.test(cell) ? cell.slice(1) : cell);

const joinList = (items: readonly string[]) => items.map((item) => item.replace(/[|\\]/g, '\\$&')).join(' | ');
const splitList = (cell: string) =>
  (cell.match(/(?:\\[|\\]|[^|])+/g) ?? []).map((item) => item.replace(/\\([|\\])/g, '$1').trim());

const placeIn = (header: string[], column: Column) =>
  [nameKey(column), ...COLUMNS[column]].map((name) => header.indexOf(name)).find((place) => place >= 0) ?? -1;

function readRow(place: string, cell: (column: Column) => string): FoundLexicon['entries'][number] {
  function refuse(column: Column, expected: string): never {
    throw new UserError(`${place}: ${column} is "${cell(column)}", not ${expected}.`);
  }
  const status = STATUS_IDS.find((id) => id === (cell('status').toLowerCase() || 'accepted'));
  if (!status) refuse('status', `one of ${STATUS_IDS.join(', ')}`);
  if (cell('weight') && !NUMBER.test(cell('weight'))) refuse('weight', 'a number');
  if (!YES.test(cell('depends_on_context')) && !NO.test(cell('depends_on_context')))
    refuse('depends_on_context', 'yes or no');
  const time = /^\d{4}-/.test(cell('decided_at')) ? Date.parse(cell('decided_at')) : NaN;
  if (cell('decided_at') && Number.isNaN(time)) refuse('decided_at', 'a date such as 2025-03-31');
  return {
    term: cell('term'),
    status,
    author: cell('decided_by'),
    time: time || 0,
    categories: splitList(cell('categories')),
    weight: cell('weight') ? Number(cell('weight').replace(',', '.')) : null,
    contextual: YES.test(cell('depends_on_context')),
    note: cell('note'),
    variants: splitList(cell('variants')),
    exceptions: splitList(cell('exceptions')),
  };
}

export const csv: LexiconFormat = {
  id: 'csv',
  label: 'CSV',
  extensions: ['csv', 'tsv', 'xlsx'],
  holdsStatus: true,

  async read({ path, cells: readCells }) {
    const rows = await readCells();
    const isList = rows.every(({ cells }) => cells.slice(1).every((cell) => cell.trim() === ''));
    // Further down a plain list, "word" is one of its terms.
    const heads = rows.slice(0, isList ? 1 : MOST_TITLE_ROWS).map(({ cells }) => cells.map(nameKey));
    const top = heads.findIndex((head) => placeIn(head, 'term') >= 0);
    if (top < 0 && !isList) throw new UserError(`${path}: no column is headed "term". Add a header row that names it.`);
    const places = new Map(
      (Object.keys(COLUMNS) as Column[]).map((column) => [column, placeIn(heads[top] ?? ['term'], column)]),
    );

    const categories: Category[] = [];
    const entries = rows.slice(top + 1).map(({ line, cells }) => {
      if (top >= 0 && cells.slice(heads[top].length).some((cell) => cell.trim())) {
        throw tooManyCells(`${path}, line ${line}`, cells.length, heads[top].length);
      }
      const cell = (column: Column) => unguard(cells[places.get(column) ?? -1]?.trim() ?? '');
      const entry = readRow(`${path}, line ${line}`, cell);
      splitList(cell('category_colors')).forEach((color, i) => {
        const name = entry.categories?.at(i);
        if (name && COLOR.test(color)) categories.push({ name, color });
      });
      return entry;
    });
    return { categories, entries };
  },

  write({ categories, entries }) {
    const colors = new Map(categories.map(({ name, color }) => [name, color]));
    const used = new Set(entries.flatMap((entry) => entry.categories));
    const rows: Partial<Record<Column, Cell>>[] = [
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
      })),
      // A category without terms gets a row without one.
      ...categories
        .filter(({ name }) => !used.has(name))
        .map(({ name, color }) => ({ categories: joinList([name]), category_colors: color })),
    ];
    const header = Object.keys(COLUMNS) as Column[];
    return writeCsv(
      header,
      rows.map((row) => header.map((column) => guard(row[column]))),
    );
  },
};
