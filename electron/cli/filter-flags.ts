import { Option, type Command } from 'commander';
import { PARTS_OF_SPEECH, type SuggestionFilter } from '#shared/lexicon/filter';
import { UserError } from '#shared/user-error';
import { readTerms } from '../sources/read-terms';
import { positiveInteger, repeated } from './arguments';
import type { openWorkspace } from './workspace';

export interface FilterFlags extends SuggestionFilter {
  added?: string[];
  accept?: string;
  reject?: string;
}

/** The flags that narrow a list of terms. */
export const withFilters = (command: Command): Command =>
  command
    .option(
      '--added <path>',
      'documents that join the corpus, whose new and rising terms are marked; can be repeated',
      repeated,
    )
    .option('--accept <file>', 'terms already accepted, one a line')
    .option('--reject <file>', 'terms already rejected, one a line')
    .optionsGroup('Filters:')
    .option('--search <text>', 'only terms that hold this text')
    .option('--min-words <n>', 'only terms of at least this many words', positiveInteger)
    .option('--max-words <n>', 'only terms of at most this many words', positiveInteger)
    .option('--min-count <n>', 'only terms used at least this often', positiveInteger)
    .option('--max-count <n>', 'only terms used at most this often', positiveInteger)
    .addOption(new Option('--part-of-speech <name>', 'only such terms, in English').choices(PARTS_OF_SPEECH))
    .option('--rising', 'only terms that are new or rising in the added documents')
    .optionsGroup('Options:');

export const termsIn = async (path?: string): Promise<string[]> => (path === undefined ? [] : readTerms(path));

/** The corpus, with the added documents as its latest source. */
export async function corpusWithAdded(
  workspace: ReturnType<typeof openWorkspace>,
  paths: string[],
  flags: FilterFlags,
) {
  if (flags.rising && !flags.added) throw new UserError('--rising needs --added, which names the latest documents.');
  const corpus = await workspace.mainCorpus(paths);
  if (flags.added) corpus.sources.push(...(await workspace.corpusOf(flags.added)).sources);
  return corpus;
}
