import type { InputFile } from '../../files/input-file';
import { limits } from '../../files/limits';
import { UserError } from '../../user-error';
import { nameKey, usualNames, type Role } from '../tables/column-names';
import type { ReadOptions } from '../tables/read-options';
import { isFields, type Fields, type TableRow } from '../tables/reader';

export type ChosenColumns = Partial<Record<Role, string>>;

const LISTED_COLUMNS = 30;

/** The columns of some rows in order of appearance, nested fields as dotted paths. */
export function columnsOf(rows: TableRow[]): string[] {
  const columns = new Set<string>();
  function visit(fields: Fields, prefix: string, depth: number): void {
    for (const [key, value] of Object.entries(fields)) {
      if (isFields(value) && depth < limits.nesting) visit(value, `${prefix}${key}.`, depth + 1);
      else if (columns.size < limits.columns) columns.add(prefix + key);
    }
  }
  for (const { fields } of rows) visit(fields, '', 1);
  return [...columns];
}

/** The value in a column. A header may itself hold dots, so the whole name is tried before it is taken as a path. */
export function valueAt(fields: Fields, column: string): unknown {
  if (Object.hasOwn(fields, column)) return fields[column];
  for (let dot = column.indexOf('.'); dot >= 0; dot = column.indexOf('.', dot + 1)) {
    const inner = fields[column.slice(0, dot)];
    if (isFields(inner)) return valueAt(inner, column.slice(dot + 1));
  }
  return undefined;
}

/** Settles which column plays each role, from the options and the first rows. `text` is absent if it is not obvious. */
export function chooseColumns(file: InputFile, sample: TableRow[], options: ReadOptions): ChosenColumns {
  const columns = columnsOf(sample);

  function named(wanted: string): string {
    const column = columns.includes(wanted) ? wanted : columns.find((name) => nameKey(name) === nameKey(wanted));
    if (column === undefined) throw new UserError(`${file.path}: no column "${wanted}". ${listColumns(columns)}`);
    return column;
  }
  const text = options.textColumn === undefined ? guessText(columns, sample) : named(options.textColumn);

  function choose(role: Role, wanted: string | null | undefined): string | undefined {
    if (wanted !== undefined) return wanted === null ? undefined : named(wanted);
    // The id beside the text is the document's; "user.id" is somebody else's.
    const beside = columns.filter((name) => name !== text && ['', parentOf(text ?? '')].includes(parentOf(name)));
    return withUsualName(role, beside).at(0);
  }
  return {
    text,
    id: choose('id', options.idColumn),
    title: choose('title', options.titleColumn),
    date: choose('date', options.dateColumn),
    label: choose('label', options.labelColumn),
    keyphrases: choose('keyphrases', options.keyphrasesColumn),
  };
}

export function listColumns(columns: string[]): string {
  const names = columns.slice(0, LISTED_COLUMNS).map((name) => JSON.stringify(name.slice(0, 40)));
  return `The columns are ${names.join(', ')}${columns.length > LISTED_COLUMNS ? ' and more' : ''}.`;
}

const parentOf = (column: string) => column.slice(0, column.lastIndexOf('.') + 1);
const leafKey = (column: string) => nameKey(column.slice(parentOf(column).length));
const depthOf = (column: string) => column.split('.').length;

/** The least nested of the columns that are named for a role, the likeliest first. */
function withUsualName(role: Role, columns: string[]): string[] {
  const rank = (column: string) => usualNames[role].indexOf(leafKey(column));
  const matches = columns.filter((column) => rank(column) >= 0);
  const least = matches.reduce((depth, column) => Math.min(depth, depthOf(column)), Infinity);
  return matches.filter((column) => depthOf(column) === least).sort((a, b) => rank(a) - rank(b));
}

function guessText(columns: string[], sample: TableRow[]): string | undefined {
  const named = withUsualName('text', columns);
  const plain = named.find((column) => ['fulltext', 'text'].includes(leafKey(column)));
  if (plain !== undefined) {
    const hasTwin =
      columns.some((name) => name.startsWith(`${plain} (column `)) ||
      named.some((name) => parentOf(name) !== parentOf(plain) && leafKey(name) === leafKey(plain));
    return hasTwin ? undefined : plain;
  }

  const titles = withUsualName('title', columns);
  const prose = columns.filter((column) => holdsProse(column, sample));
  const candidates = [
    named.filter((column) => prose.includes(column)),
    prose.filter((column) => !titles.includes(column)),
    named,
    prose,
  ].find((list) => list.length > 0);
  if (candidates?.length !== 1) return undefined;
  // A sentence or a number among the names suggests a table without a header, whose first document would be lost.
  const headerIsData = wordCount(candidates[0]) >= 3 || columns.some((column) => /^\d+$/.test(column));
  return headerIsData && !named.includes(candidates[0]) ? undefined : candidates[0];
}

export const mayHoldText = (columns: string[], sample: TableRow[]): boolean =>
  withUsualName('text', columns).length > 0 ||
  columns.some((column) => wordCount(column) >= 3 || holdsProse(column, sample));

function holdsProse(column: string, sample: TableRow[]): boolean {
  const values = sample.map(({ fields }) => valueAt(fields, column)).filter((value) => typeof value === 'string');
  const counts = values.map(wordCount).filter((count) => count > 0);
  return counts.filter((count) => count >= 3).length > counts.length / 2;
}

/** Counts far enough to tell a sentence from a label, a number or a date. */
function wordCount(text: string): number {
  return text
    .slice(0, 200)
    .split(/\s+/)
    .filter((word) => /\p{L}/u.test(word) && !/\d/.test(word)).length;
}
