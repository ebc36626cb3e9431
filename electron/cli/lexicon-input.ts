import type { Command } from 'commander';
import { withMarks } from '#shared/lexicon/editing/history';
import { entriesToMatch } from '#shared/lexicon/matching/entries-to-match';
import { isProjectFile } from '#shared/storage/project-format';
import { UserError } from '#shared/user-error';
import { diskFile } from '../sources/find-files';
import { announced } from './layout-flags';
import { lexiconOptionsIn, withTermTableFlags, type TermTableFlags } from './lexicon-flags';
import { matchingOf, withMatchingFlags, type MatchingFlags } from './matching-flags';

export interface LexiconFlags extends MatchingFlags, TermTableFlags {
  lexicon: string;
  lexiconName?: string;
}

export const withLexiconFlags = (command: Command): Command =>
  withMatchingFlags(withTermTableFlags(command))
    .requiredOption(
      '--lexicon <file>',
      'a lexicon as JSON, a table, spaCy patterns, LIWC or quanteda’s YAML, or a list with a term on each line',
    )
    .option('--lexicon-name <name>', 'which one, if --lexicon is a .lexloom project with several');

/** The lexicon that the flags name, and its accepted terms as they are to be matched. */
export async function readLexiconOf(flags: LexiconFlags) {
  const { readLexicon } = await import('#shared/formats/lexicon/read-lexicon');
  const lexicon = isProjectFile(flags.lexicon)
    ? await (await import('./project-input')).readProjectLexicon(flags.lexicon, flags.lexiconName)
    : await announced((onLayout) => readLexicon(diskFile(flags.lexicon), lexiconOptionsIn(flags), onLayout));
  const entries = entriesToMatch(lexicon.entries.map((entry) => ({ ...entry, ...matchingOf(flags) })));
  if (entries.length === 0) throw new UserError(`${flags.lexicon}: holds no accepted terms.`);
  return { lexicon, entries: withMarks(entries, lexicon.marks) };
}
