import { InvalidArgumentError, Option } from 'commander';
import { positiveInteger, repeated, setting, termList, wholeNumber } from '../arguments';
import type { Flags } from '../compare/flags';
import { withTermTableFlags } from '../lexicon-flags';
import { corpusCommand } from '../workspace';

/** `method.name=value`. */
function methodSetting(value: string, earlier: NonNullable<Flags['option']> = {}): Flags['option'] {
  const [, method, rest] = /^([\w-]+)\.(\w+=.*)$/s.exec(value) ?? [];
  if (!method) throw new InvalidArgumentError('Write it as method.name=value, such as rake.maxWords=1.');
  return { ...earlier, [method.toLowerCase()]: setting(rest, earlier[method.toLowerCase()]) };
}

/** What a run file settles, and so cannot be given with one. */
const RECORDED = {
  'Comparison:': [
    new Option(
      '--analysis <ids>',
      'some of those that --list shows, or all (default: methods, or keyphrases without --gold)',
    ).argParser(termList),
    new Option('--methods <ids>', 'some of those that `lexloom methods` lists (default: all)').argParser(termList),
    new Option('--k <numbers>', 'how many terms are scored (default: 40,60,80, or 5,10,15 for keyphrases)').argParser(
      (value) => termList(value).map(positiveInteger),
    ),
    new Option('--matching <kind>', 'when two terms are the same (default: stemmed)').choices(['stemmed', 'exact']),
    new Option('--random-seed <n>', 'seeds the baseline, the resampling and the splits (default: 1)').argParser(
      wholeNumber,
    ),
  ],
  'Lexicons:': [
    new Option('--gold <file>', 'an exported gold set, a lexicon, or a term a line'),
    new Option('--rated <file>', 'all the terms that were judged, one a line; any other is then unrated'),
    new Option('--seeds <terms>', 'separated by commas').argParser(termList),
    new Option('--keep-seeds', 'score the seeds like any other term'),
    new Option('--ranking <file>', "another tool's terms, best first; can be repeated").argParser(repeated),
    new Option('--option <method.name=value>', "one of a method's options; can be repeated").argParser(methodSetting),
    new Option('--iterations <n>', 'where the stopped dske stops (default: 1)').argParser(wholeNumber),
    new Option('--word <term>', 'whose neighbours to plot (default: the first seed)'),
  ],
  'Keyphrases:': [
    new Option('--model <file>', 'a model made by `lexloom train`; can be repeated').argParser(repeated),
    new Option('--predictions <file>', "another tool's keyphrases by document id; can be repeated").argParser(repeated),
  ],
};

export const compareCommand = withTermTableFlags(corpusCommand('compare'))
  .description('score methods against a gold set')
  .option('--list', 'list the analyses')
  .option('--contrast <path>', 'a corpus of ordinary text to compare with; can be repeated', repeated)
  .option('--vectors <file>', 'word vectors in place of the bundled ones')
  .option('--train-on <path>', 'more text to train word2vec on; can be repeated', repeated)
  .option('--run <file>', 'repeat a saved run on the same documents, and check its numbers')
  .option('--save-run <file>', 'write a run file')
  .option('--out <folder>', 'write each table as CSV, Markdown and LaTeX, each plot as SVG, and run.json')
  .addOption(
    new Option('--format <format>', 'how to print the result')
      .choices(['table', 'json', 'csv', 'markdown', 'latex'])
      .default('table'),
  )
  .addHelpText(
    'after',
    '\nExample:\n  lexloom compare reports/ --gold gold.csv --seeds turbine,rotor,blade --out results',
  )
  .action(async (paths: string[], flags: Flags) => (await import('../compare/run')).runComparison(paths, flags));

for (const [heading, options] of Object.entries(RECORDED)) {
  for (const option of options) compareCommand.addOption(option.helpGroup(heading).conflicts('run'));
}
