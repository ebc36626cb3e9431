import { InvalidArgumentError, Option, type Command } from 'commander';
import { describeColumns, refuseDoubts, type Layout, type OnLayout } from '#shared/formats/layout/layout';
import type { LayoutOptions } from '#shared/formats/layout/layout-options';
import { numberIn } from '#shared/formats/tables/cells';
import { repeated, wholeNumber } from './arguments';
import { warn } from './terminal';

/** For each role that has a flag, what its column holds. */
type Roles = Record<string, string>;

const optionOf = (role: string, description: string) =>
  new Option(`--${role === 'none' ? 'ignore' : role}-column <name>`, description).argParser(repeated);
const withNone = (roles: Roles) => Object.entries({ ...roles, none: 'a column to leave out; can be repeated' });

/** Adds a flag for each role of a table's columns. */
export function withRoleFlags(command: Command, roles: Roles): Command {
  for (const [role, description] of withNone(roles)) command.addOption(optionOf(role, description));
  return command.option('--footer-rows <n>', 'how many rows at the foot to leave out, such as a total', wholeNumber);
}

export function rolesIn(flags: object, roles: Roles): LayoutOptions['roles'] {
  const given = flags as Partial<Record<string, string[]>>;
  return Object.fromEntries(
    withNone(roles).flatMap(([role]) => given[optionOf(role, '').attributeName()]?.map((name) => [name, role]) ?? []),
  );
}

export function scaleEnds(value: string): [number, number] {
  const [low, high] = /^(-?[\d.]+?)(?:\.\.|[-–])(-?[\d.]+)$/.exec(value)?.slice(1).map(numberIn) ?? [NaN, NaN];
  if (!(Math.abs(high - low) > 0)) throw new InvalidArgumentError('Write its two ends, as in 1..5 or -3..3.');
  return [low, high];
}

export function printColumns({ columns }: Layout, path: string): void {
  // Nothing is learned from: term "term".
  if (columns.some(({ name, role }) => name !== role)) warn(`${path}: ${describeColumns(columns)}.`);
}

/** Reads a table, refusing any doubt, and says how it was read. */
export async function announced<Result>(read: (onLayout: OnLayout) => Promise<Result>): Promise<Result> {
  const seen: Parameters<OnLayout>[] = [];
  const result = await read((layout, file) => {
    printColumns(layout, file.path);
    refuseDoubts(layout, file);
    seen.push([layout, file]);
  });
  for (const [{ notes }, { path }] of seen) for (const note of notes) warn(`${path}: ${note}`);
  return result;
}
