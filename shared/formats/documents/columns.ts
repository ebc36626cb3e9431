import type { InputFile } from '../../files/input-file';
import { nameKey, usualNames, type Role } from '../tables/column-names';
import { columnCalled, columnsOf, valueAt } from '../tables/fields';
import type { ReadOptions } from '../tables/read-options';
import type { TableRow } from '../tables/reader';

export type ChosenColumns = Partial<Record<Role, string>>;

/** Settles which column plays each role, from the options and the first rows. `text` is absent if it is not obvious. */
export function chooseColumns(file: InputFile, sample: TableRow[], options: ReadOptions): ChosenColumns {
  const columns = columnsOf(sample);

  const named = (wanted: string) => columnCalled(file, columns, wanted);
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

/** The other columns that are kept, unless all are. The labels always are. */
export function keptColumns(file: InputFile, sample: TableRow[], { keepColumns }: ReadOptions, chosen: ChosenColumns) {
  if (!keepColumns || keepColumns.includes('*')) return undefined;
  const columns = columnsOf(sample);
  return [...keepColumns.map((name) => columnCalled(file, columns, name)), ...(chosen.label ? [chosen.label] : [])];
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
