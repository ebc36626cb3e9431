/** Proposes the roles of a table of terms: by the names in its header, and else by what its columns hold. */
import { firstRows, givenRoles, withRole, type Column, type Layout } from '../../layout/layout';
import type { LayoutOptions } from '../../layout/layout-options';
import { isBlank, isFilled } from '../../tables/cells';
import { columnNamed, nameKey } from '../../tables/column-names';
import { cellAt, columnsOf, quotedList } from '../../tables/fields';
import type { TableRow } from '../../tables/reader';
import { rowNamer, spread, type CellRow } from '../../tables/table-rows';
import { headerIn, isList, isNumber } from './header';
import { ACCEPT_NAMES, COLUMNS, HEADER, LEXICON_ROLES, NO, YES, type LexiconRole } from './roles';

const SAMPLE_ROWS = 5000;
/** HurtLex's yes/no column says what kind of word a term is, and not whether it is meant. */
const HURTLEX = { marks: ['lemma', 'stereotype', 'level'], asides: ['pos', 'stereotype'] };

interface Source {
  path: string;
  options: LayoutOptions;
}

/** Where the table starts, and whether with a header. Without known names, a word above numbers is one. */
function findStart(rows: readonly CellRow[], { header, roles = {} }: LayoutOptions) {
  const wanted = Object.keys(roles).map(nameKey);
  const byUser = rows.findIndex(
    ({ cells }, i) => i < SAMPLE_ROWS && cells.some((cell) => wanted.includes(nameKey(cell))),
  );
  const named = headerIn(rows) >= 0 ? headerIn(rows) : byUser;
  if (named >= 0 && header !== false) return { start: named, hasHeader: true, isSure: true };
  if (isList(rows)) return { start: 0, hasHeader: header === true, isSure: true };
  // A title, or a paragraph on the licence, has a single cell on each line.
  const isWide = ({ cells }: CellRow) => cells.filter(isFilled).length > 1;
  const start = 2 * rows.filter(isWide).length > rows.length ? rows.findIndex(isWide) : 0;
  const [first, ...below] = rows.slice(start, start + SAMPLE_ROWS);
  const numeric = first.cells.filter(
    (_, i) =>
      below.some(({ cells }) => isNumber(cells.at(i) ?? '')) &&
      below.every(({ cells }) => isNumber(cells.at(i) ?? '') || isBlank(cells.at(i) ?? '')),
  );
  // Above numbers, a word that is no name for them may be a mistyped weight.
  const namesWeight = columnNamed(['weight', ...COLUMNS.weight], numeric) !== undefined;
  const hasHeader = header ?? numeric.some((cell) => !isNumber(cell) && !isBlank(cell));
  return {
    start,
    hasHeader,
    isSure: header !== undefined || wanted.length > 0 || (hasHeader ? namesWeight : first.cells.some(isNumber)),
  };
}

function kindOf(rows: readonly TableRow[], name: string): 'nothing' | 'marks' | 'numbers' | 'text' {
  const cells = rows.map(({ fields }) => cellAt(fields, name)).filter((cell) => !isBlank(cell));
  if (cells.length === 0) return 'nothing';
  if (cells.every((cell) => YES.test(cell) || NO.test(cell))) return 'marks';
  return 2 * cells.filter(isNumber).length > cells.length ? 'numbers' : 'text';
}

export function proposeLexicon(
  { path, options }: Source,
  cells: CellRow[],
): { layout: Layout<LexiconRole>; rows: TableRow[] } {
  const { start, hasHeader, isSure } = findStart(cells, options);
  const layout: Layout<LexiconRole> = { columns: [], doubts: [], notes: [], rows: [], hasHeader };
  const table = cells.slice(start);
  if (start > 0) layout.notes.push(`The table starts on line ${table[0].line}, and what stands above it is left out.`);
  if (!hasHeader && table.length > 0) {
    const width = table.reduce((most, row) => Math.max(most, row.cells.length), 0);
    table[0] = { ...table[0], cells: spread(table[0].cells, [...table[0].cells.keys()], width) };
  }
  const warn = (note: string) => layout.notes.push(note.replace(`${path}: `, ''));
  const rows = rowNamer({ path }, { header: hasHeader }, 0, undefined, warn)(table);
  const names = columnsOf(rows.slice(0, 1));
  const sample = rows.slice(0, SAMPLE_ROWS);
  const roles = givenRoles({ path }, names, options.roles, LEXICON_ROLES);

  const kinds = new Map(names.map((name) => [name, kindOf(sample, name)]));
  const open = (...wanted: string[]) =>
    names.filter((name) => !roles.has(name) && (wanted.length === 0 || wanted.includes(kinds.get(name) ?? '')));
  const has = (role: LexiconRole) => [...roles.values()].includes(role);
  const give = (role: LexiconRole, name?: string) => name !== undefined && !has(role) && Boolean(roles.set(name, role));
  const doubt = (about: string[], what: string, flags: string) =>
    layout.doubts.push({ text: `${quotedList(about)} ${what}.`, flags });

  give('term', columnNamed(['dicterm', 'term', ...COLUMNS.term], open()));
  // Every other column of a LIWC dictionary is a category, be it "status", "note" or one without terms.
  if (names.some((name) => nameKey(name) === 'dicterm')) for (const name of open()) roles.set(name, 'member');
  if (HURTLEX.marks.every((name) => names.includes(name)))
    for (const name of open()) if (HURTLEX.asides.includes(name)) roles.set(name, 'none');
  for (const role of HEADER) give(role, columnNamed([nameKey(role), ...COLUMNS[role]], open()));
  give('accept', columnNamed(ACCEPT_NAMES, open()));

  const texts = open('text');
  if (give('term', texts.at(0) ?? open().at(0)) && (!isSure || (hasHeader && texts.length > 1))) {
    doubt(
      withRole(columnsWith(roles, names), 'term'),
      `is taken for the terms, and the first row for ${hasHeader ? 'a header' : 'data'}`,
      '--term-column, or --no-lexicon-header',
    );
  }
  if (!hasHeader) {
    // AFINN and VADER: a term and its weight. NRC: a term, a category, and its weight or whether the term is in it.
    const next = names[names.findIndex((name) => roles.get(name) === 'term') + 1];
    give(
      'categories',
      open('text').find((name) => name === next),
    );
    give('weight', open('numbers').at(0));
    if (has('categories')) give('accept', open('marks').at(0));
  }
  const marks = open('marks');
  if (!has('accept') && !has('status') && !has('member')) {
    if (marks.length > 1 && !has('categories')) for (const name of marks) roles.set(name, 'member');
    else if (give('accept', marks.at(0)))
      doubt(marks, 'may say which terms are meant', '--accept-column, --weight-column or --ignore-column');
  }
  layout.columns = columnsWith(roles, names);
  layout.rows = firstRows(rows, layout.columns);
  return { layout, rows };
}

const columnsWith = (roles: ReadonlyMap<string, LexiconRole | 'none'>, names: string[]): Column<LexiconRole>[] =>
  names.map((name) => ({ name, role: roles.get(name) ?? 'none' }));
