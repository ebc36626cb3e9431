import type { Command } from 'commander';
import type { LayoutOptions } from '#shared/formats/layout/layout-options';
import { rolesIn, withRoleFlags } from './layout-flags';

export interface TermTableFlags {
  lexiconHeader?: boolean;
  lexiconSheet?: string;
  lexiconEncoding?: string;
  footerRows?: number;
}

const ROLES = {
  term: 'the column of terms',
  accept: 'a yes/no column that says which terms are meant',
  categories: "the column that names a term's categories",
  member: 'a yes/no column that is a category; can be repeated',
  weight: 'the column of weights',
  status: 'the column of statuses',
  note: 'the column of notes',
  variants: 'the column of variants',
  exceptions: 'the column of exceptions',
};

/** Adds the flags that say how a table of terms is read. */
export const withTermTableFlags = (command: Command): Command =>
  withRoleFlags(command.optionsGroup('Reading a table of terms:'), ROLES)
    .option('--no-lexicon-header', 'it starts with data')
    .option('--lexicon-sheet <name>', 'which one, of a workbook with several')
    .option('--lexicon-encoding <label>', 'such as windows-1252 (default: utf-8)')
    .optionsGroup('Options:');

export const lexiconOptionsIn = (flags: TermTableFlags): LayoutOptions => ({
  roles: rolesIn(flags, ROLES),
  header: flags.lexiconHeader === false ? false : undefined,
  sheet: flags.lexiconSheet,
  encoding: flags.lexiconEncoding,
  footerRows: flags.footerRows,
});
