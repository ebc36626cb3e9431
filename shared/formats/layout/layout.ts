/** What each column of a table is. Corpora, lexicons and ratings are all read through a layout, and all show it. */
import { groups } from 'd3-array';
import { UserError } from '../../user-error';
import { cellAt, columnCalled, quotedList } from '../tables/fields';
import type { TableRow } from '../tables/reader';

const SHOWN_ROWS = 6;
const CELL_LENGTH = 240;

export interface Column<Role extends string = string> {
  name: string;
  role: Role | 'none';
  /** Why it is left out, as a phrase that fits one column or many. */
  reason?: string;
}

/** Two readings that differ in result. The app shows the likelier with the doubt, and the command line refuses. */
export interface Doubt {
  text: string;
  /** The flags that settle it. */
  flags: string;
}

export interface Layout<Role extends string = string> {
  columns: Column<Role>[];
  doubts: Doubt[];
  /** What else was passed over or changed. */
  notes: string[];
  /** The first rows, with a shortened cell for each column. */
  rows: string[][];
  /** False where the first row was found to be data. */
  hasHeader?: boolean;
  /** How many rows at the foot are left out, where that was a question. */
  footerRows?: number;
  /** The ends of the scale on which ratings were given. */
  scale?: [low: number, high: number];
}

/** Hears how a table is about to be read, and may throw to stop that. Notes may be added while it is read. */
export type OnLayout = (layout: Layout, file: { path: string }) => void;

/** What the app shows before anything is stored. */
export interface Shown<Result> {
  layout?: Layout;
  result?: Result;
  error?: string;
}

export const refuseDoubts: OnLayout = ({ doubts }, { path }) => {
  if (doubts.length > 0)
    throw new UserError(doubts.map(({ text, flags }) => `${path}: ${text} Give ${flags}.`).join('\n'));
};

/** Reads a table by its likeliest layout, and gives that even if the reading fails. */
export async function shown<Result>(read: (onLayout: OnLayout) => Promise<Result>): Promise<Shown<Result>> {
  const seen: Shown<Result> = {};
  try {
    seen.result = await read((layout) => (seen.layout = layout));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    seen.error = error.message;
  }
  return seen;
}

export const firstRows = (rows: readonly TableRow[], columns: readonly Pick<Column, 'name'>[]): string[][] =>
  rows.slice(0, SHOWN_ROWS).map(({ fields }) => columns.map(({ name }) => cellAt(fields, name).slice(0, CELL_LENGTH)));

export const withRole = <Role extends string>(columns: readonly Column<Role>[], role: Role | 'none'): string[] =>
  columns.filter((column) => column.role === role).map(({ name }) => name);

/** The roles that the user gave, by the columns' names in the file. */
export function givenRoles<Role extends string>(
  file: { path: string },
  names: readonly string[],
  given: Record<string, string> = {},
  known: Record<Role, unknown>,
): Map<string, Role | 'none'> {
  const exact = new Set(names);
  const isRole = (role: string): role is Role | 'none' => role === 'none' || Object.hasOwn(known, role);
  return new Map(
    Object.entries(given).map(([name, role]) => {
      if (!isRole(role)) throw new UserError(`${file.path}: "${role}" is not a role of a column.`);
      return [exact.has(name) ? name : columnCalled(file, names, name), role];
    }),
  );
}

/** Such as: term "Word"; rating "Ann", "Bob"; left out (no numbers) "Comment". */
export function describeColumns(columns: readonly Column[]): string {
  const kindOf = ({ role, reason }: Column) => (role === 'none' ? `left out${reason ? ` (${reason})` : ''}` : role);
  const inOrder = columns.toSorted((a, b) => Number(a.role === 'none') - Number(b.role === 'none'));
  return groups(inOrder, kindOf)
    .map(([kind, own]) => `${kind} ${quotedList(own.map(({ name }) => name))}`)
    .join('; ');
}
