import { describeAbsence } from '#shared/lexicon/suggestion';
import { readTerms } from '../../sources/read-terms';
import { positiveInteger, repeated, setting, termList } from '../arguments';
import { formatOption, printRows, type Format } from '../output';
import { warn } from '../terminal';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';

interface Flags extends CorpusFlags {
  seeds: string[];
  contrast?: string[];
  accept?: string;
  reject?: string;
  method: string;
  option?: Record<string, unknown>;
  top: number;
  format: Format;
}

export const expandCommand = corpusCommand('expand')
  .description('suggest terms that belong with the seeds')
  .requiredOption('--seeds <terms>', 'a few terms of the lexicon, separated by commas', termList)
  .option('--contrast <path>', 'a corpus of ordinary text to compare with; can be repeated', repeated)
  .option('--accept <file>', 'terms already accepted, one a line')
  .option('--reject <file>', 'terms already rejected, one a line')
  .option('--method <id>', 'one of those that `lexloom methods` lists', 'default')
  .option('--option <name=value>', "one of the method's options; can be repeated", setting)
  .option('--top <n>', 'how many terms', positiveInteger, 50)
  .addOption(formatOption())
  .addHelpText('after', '\nExample:\n  lexloom expand reports/ --seeds turbine,rotor,blade --top 100 --format csv')
  .action(async (paths: string[], flags: Flags) => {
    const workspace = openWorkspace(flags);
    const termsIn = async (path?: string) => (path === undefined ? [] : readTerms(path, flags));
    const { suggestions, absentSeeds } = await workspace.call('expand', {
      corpus: await workspace.mainCorpus(paths),
      contrasts: await Promise.all((flags.contrast ?? []).map((path) => workspace.corpusOf([path]))),
      seeds: flags.seeds,
      accepted: await termsIn(flags.accept),
      rejected: await termsIn(flags.reject),
      method: flags.method,
      options: flags.option,
      limit: flags.top,
    });
    for (const absent of absentSeeds) warn(`The seed ${describeAbsence(absent)}`);
    await printRows(flags.format, {
      name: 'terms',
      rows: suggestions,
      columns: { term: (row) => row.term, score: (row) => row.score, count: (row) => row.count },
    });
  });
