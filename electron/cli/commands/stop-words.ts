import { repeated, share, termList } from '../arguments';
import { formatOption, printRows, type OutputFormat } from '../output';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';

interface Flags extends CorpusFlags {
  contrast?: string[];
  share?: number;
  add?: string[];
  remove?: string[];
  format: OutputFormat;
}

export const stopWordsCommand = corpusCommand('stop-words')
  .description('list the statistical stop words that la-dske leaves out')
  .option('--contrast <path>', 'a corpus on another subject; at least one, and can be repeated', repeated)
  .option('--share <fraction>', "how much of the corpus's vocabulary (default: 0.01)", share)
  .option('--add <words>', 'more stop words, separated by commas', termList)
  .option('--remove <words>', 'words that are no stop words, separated by commas', termList)
  .addOption(formatOption())
  .addHelpText('after', '\nExample:\n  lexloom stop-words reports/ --contrast news.jsonl --contrast novels/')
  .action(async (paths: string[], flags: Flags) => {
    const workspace = openWorkspace(flags);
    const stopWords = await workspace.call('listStopWords', {
      corpus: await workspace.mainCorpus(paths),
      contrasts: await workspace.contrastsOf(flags.contrast),
      options: { stopShare: flags.share, addStopWords: flags.add, removeStopWords: flags.remove },
    });
    await printRows(flags.format, {
      name: 'stopWords',
      rows: stopWords,
      columns: {
        word: (row) => row.word,
        count: (row) => row.count,
        index: (row) => row.index ?? (row.count > 0 ? Infinity : undefined),
      },
    });
  });
