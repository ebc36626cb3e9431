import { rollup } from 'd3-array';
import { unescapeFormula, writeCsv, type CsvCell } from '../../files/write-csv';
import { COLOR, STATUS_IDS, type Category } from '../../lexicon/editing/entry';
import { AS_IN_VERSION_1, matching } from '../../matcher/matching';
import { UserError } from '../../user-error';
import { settleFooter } from '../layout/figures';
import { withRole, type Layout } from '../layout/layout';
import { isBlank, numberIn } from '../tables/cells';
import { nameKey } from '../tables/column-names';
import { orderShownBy, parseDate, type DateOrder } from '../tables/dates';
import { cellAt, quotedList } from '../tables/fields';
import type { TableRow } from '../tables/reader';
import { categoryLabelsOf } from '../tagged/category-labels';
import { AS_WRITTEN, isoTime, type FoundLexicon, type LexiconFormat } from './format';
import { proposeLexicon } from './table/propose';
import { HEADER, NO, YES, type Column, type LexiconRole } from './table/roles';

const ISO_DATE = /^\d{4}-/;

const joinList = (items: readonly string[]) => items.map((item) => item.replace(/[|\\]/g, '\\$&')).join(' | ');
const splitList = (cell: string) =>
  (cell.match(/(?:\\[|\\]|[^|])+/g) ?? []).map((item) => item.replace(/\\([|\\])/g, '$1').trim());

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
    definition: cell('definition'),
    definitionSource: cell('definition_source'),
    example: cell('example'),
    exampleSource: cell('example_source'),
    broader: splitList(cell('broader')),
  };
}

type Found = FoundLexicon['entries'][number];

/**
 * Obeys the yes/no columns. A term with one row that says no is rejected. A term with a row for each category, as in
 * the NRC lexicons, or with a column for each, has those that say yes, and is left out if none does.
 */
function obeyMarks(entries: Found[], rows: TableRow[], layout: Layout<LexiconRole>, path: string): Found[] {
  const accept = withRole(layout.columns, 'accept').at(0);
  const members = withRole(layout.columns, 'member');
  function says({ line, fields }: TableRow, column: string): boolean {
    const cell = cellAt(fields, column);
    if (!YES.test(cell) && !NO.test(cell))
      throw new UserError(`${path}, line ${line}: ${column} is "${cell}", not yes or no.`);
    return YES.test(cell);
  }
  const rowsOf = rollup(
    entries,
    ({ length }) => length,
    ({ term }) => term,
  );
  const isByCategory = withRole(layout.columns, 'categories').length > 0 && rowsOf.size < entries.length;
  const hasNo = rows.some((row) => cellAt(row.fields, accept) && !says(row, accept ?? ''));
  const kept = entries.flatMap((entry, i): Found[] => {
    const own = members.filter((column) => says(rows[i], column));
    if (members.length > 0 && own.length === 0) return [];
    const whole = { ...entry, categories: [...(entry.categories ?? []), ...categoryLabelsOf(own)] };
    if (accept === undefined || says(rows[i], accept)) return [whole];
    // Where others say no, a blank is a term that nobody has judged.
    return isByCategory ? [] : [{ ...whole, status: hasNo && !cellAt(rows[i].fields, accept) ? 'later' : 'rejected' }];
  });
  const dropped = entries.length - kept.length;
  if (dropped > 0)
    layout.notes.push(`Rows left out, since they put their term in no category: ${dropped.toLocaleString('en')}.`);
  return kept;
}

export const csv = {
  id: 'csv',
  label: 'CSV',
  extensions: ['csv', 'tsv', 'xlsx'],
  holdsStatus: true,

  async read(source) {
    const { path, options } = source;
    const { layout, rows: all } = proposeLexicon(source, await source.cells());
    const columns = new Map(HEADER.map((role) => [role, withRole(layout.columns, role).at(0)]));
    // Only a table with a header can be one that Lexloom wrote. Elsewhere an apostrophe may open an emoticon.
    const plain = layout.hasHeader ? unescapeFormula : String;
    const cellIn = ({ fields }: TableRow, role: Column) => plain(cellAt(fields, columns.get(role)));
    const weights = all.map((row) => ({
      line: row.line,
      term: cellIn(row, 'term'),
      values: [isBlank(cellIn(row, 'weight')) ? undefined : numberIn(cellIn(row, 'weight'))],
    }));
    // A row with a status is a term's, whatever its weight.
    const footerRows = options.footerRows ?? (all.slice(-1).some((row) => cellIn(row, 'status')) ? 0 : undefined);
    const rows = all.slice(0, all.length - settleFooter(layout, weights, footerRows));
    source.show(layout);
    if (rows.length > 0 && !columns.get('term'))
      throw new UserError(`${path}: choose the column of terms (--term-column).`);
    const shared = [...HEADER, 'accept' as const]
      .map((role) => withRole(layout.columns, role))
      .find(({ length }) => length > 1);
    if (shared) throw new UserError(`${path}: only one of ${quotedList(shared)} can have that role.`);

    const dateOrder = orderShownBy(rows.map((row) => cellIn(row, 'decided_at')).filter((cell) => !ISO_DATE.test(cell)));
    const categories: Category[] = [];
    const entries = rows.map((row) => {
      const entry = readRow(`${path}, line ${row.line}`, (role) => cellIn(row, role), dateOrder);
      splitList(cellIn(row, 'category_colors')).forEach((color, i) => {
        const name = entry.categories?.at(i);
        if (name && COLOR.test(color)) categories.push({ name, color });
      });
      return entry;
    });
    const termless = rows.filter((row) => !cellIn(row, 'term') && !cellIn(row, 'category_colors'));
    if (termless.length > 0)
      layout.notes.push(`Rows left out for want of a term, from line ${termless[0].line} on: ${termless.length}.`);
    // Only Lexloom writes the colours, and version 1 wrote no more after them.
    const isVersion1 = columns.get('category_colors') === 'category_colors' && !columns.get('match_forms');
    const isLiwc = nameKey(columns.get('term') ?? '') === 'dicterm';
    return {
      categories,
      entries: obeyMarks(entries, rows, layout, path),
      matching: isLiwc ? AS_WRITTEN : isVersion1 ? AS_IN_VERSION_1 : undefined,
    };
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
        definition: entry.definition,
        definition_source: entry.definitionSource,
        example: entry.example,
        example_source: entry.exampleSource,
        broader: joinList(entry.broader),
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
