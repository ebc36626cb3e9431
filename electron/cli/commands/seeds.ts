import { positiveInteger, repeated } from '../arguments';
import { formatOption, printRows, type OutputFormat } from '../output';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';

interface Flags extends CorpusFlags {
  contrast?: string[];
  top: number;
  format: OutputFormat;
}

export const seedsCommand = corpusCommand('seeds')
  .description('list characteristic and varied terms of a corpus, to choose seeds from')
  .option('--contrast <path>', 'a corpus of ordinary text to compare with; can be repeated', repeated)
  .option('--top <n>', 'how many terms', positiveInteger, 20)
  .addOption(formatOption())
  .addHelpText('after', '\nExample:\n  lexloom seeds reports/ --top 30')
  .action(async (paths: string[], flags: Flags) => {
    const workspace = openWorkspace(flags);
    const rows = await workspace.call('suggestSeeds', {
      corpus: await workspace.mainCorpus(paths),
      contrasts: await workspace.contrastsOf(flags.contrast),
      limit: flags.top,
    });
    await printRows(flags.format, {
      name: 'terms',
      rows,
      columns: { term: (row) => row.term, count: (row) => row.count },
    });
  });
