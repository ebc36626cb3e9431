import { suggestionFilter } from '#shared/lexicon/filter';
import { positiveInteger, repeated } from '../arguments';
import { corpusWithAdded, termsIn, withFilters, type FilterFlags } from '../filter-flags';
import { formatOption, printRows, type OutputFormat } from '../output';
import { warn } from '../terminal';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';

interface Flags extends CorpusFlags, FilterFlags {
  contrast?: string[];
  top?: number;
  grouped?: boolean;
  format: OutputFormat;
}

export const termsCommand = withFilters(corpusCommand('terms'))
  .description("list a corpus's terms, with no seeds")
  .option('--top <n>', 'how many terms (default: all that are taken to be terms)', positiveInteger)
  .option('--grouped', 'one row for a concept, with its abbreviations and variants')
  .option('--contrast <path>', 'ordinary text to measure keyness against; can be repeated', repeated)
  .addOption(formatOption())
  .addHelpText('after', '\nExample:\n  lexloom terms reports/ --grouped --format csv')
  .action(async (paths: string[], flags: Flags) => {
    const workspace = openWorkspace(flags);
    const { terms } = await workspace.call('listTerms', {
      corpus: await corpusWithAdded(workspace, paths, flags),
      contrasts: await workspace.contrastsOf(flags.contrast),
      accepted: await termsIn(flags.accept),
      rejected: await termsIn(flags.reject),
      filter: suggestionFilter.parse(flags),
      limit: flags.top,
      pastCut: flags.top !== undefined,
      grouped: flags.grouped,
    });
    if (terms.length === 0) warn('Nothing here is likely enough to be a term. --top lists the likeliest all the same.');
    await printRows<(typeof terms)[number]>(flags.format, {
      name: 'terms',
      rows: terms,
      columns: {
        term: (row) => row.term,
        score: (row) => row.score,
        count: (row) => row.count,
        documents: (row) => row.documents,
        keyness: (row) => row.keyness,
        ...(flags.added && { trend: (row) => row.trend }),
        variants: (row) => row.spellings.join(' | '),
      },
    });
  });
