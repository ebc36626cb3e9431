import { positiveInteger } from '../arguments';
import { hitColumns } from '../hit-columns';
import { matchingOf, withMatchingFlags, type MatchingFlags } from '../matching-flags';
import { formatOption, printRows, type OutputFormat } from '../output';
import { warn } from '../terminal';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';

interface Flags extends CorpusFlags, MatchingFlags {
  term: string;
  top?: number;
  varied?: boolean;
  format: OutputFormat;
}

export const concordanceCommand = withMatchingFlags(corpusCommand('concordance'))
  .description('list the places where a term matches')
  .requiredOption('--term <term>', 'a word or a phrase')
  .option('--top <n>', 'how many hits (default: all)', positiveInteger)
  .option('--varied', 'put full sentences first, spread over the documents and without repeats, as the app does')
  .addOption(formatOption())
  .addHelpText('after', '\nExample:\n  lexloom concordance --sample --term "minimum wage" --top 10')
  .action(async (paths: string[], flags: Flags) => {
    const workspace = openWorkspace(flags);
    const { hits, total } = await workspace.call('concordance', {
      corpus: await workspace.mainCorpus(paths),
      term: flags.term,
      entries: [{ term: flags.term, ...matchingOf(flags) }],
      limit: flags.top ?? Number.MAX_SAFE_INTEGER,
      order: flags.varied ? 'varied' : 'corpus',
    });
    if (total === 0) warn(`"${flags.term}" does not occur in the corpus.`);
    await printRows(flags.format, {
      name: 'hits',
      rows: hits,
      extra: { total },
      columns: hitColumns(flags.format),
    });
  });
