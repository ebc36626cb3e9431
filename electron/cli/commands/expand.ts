import { Option } from 'commander';
import { ORDERS } from '#shared/lexicon/editing/entry';
import { reasonsOf } from '#shared/lexicon/explanation';
import { suggestionFilter } from '#shared/lexicon/filter';
import { methodNamed } from '#shared/lexicon/methods';
import { describeAbsence } from '#shared/lexicon/suggestion';
import { UserError } from '#shared/user-error';
import { positiveInteger, repeated, setting, termList } from '../arguments';
import { corpusWithAdded, termsIn, withFilters, type FilterFlags } from '../filter-flags';
import { formatOption, printRows, type OutputFormat } from '../output';
import { warn } from '../terminal';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';

interface Flags extends CorpusFlags, FilterFlags {
  seeds?: string[];
  contrast?: string[];
  vectors?: string;
  trainOn?: string[];
  explain?: boolean;
  order: (typeof ORDERS)[number];
  method: string;
  option?: Record<string, unknown>;
  top: number;
  format: OutputFormat;
}

export const expandCommand = withFilters(corpusCommand('expand'))
  .description('suggest terms that belong with the seeds')
  .option('--seeds <terms>', 'a few terms of the lexicon, separated by commas; some methods need none', termList)
  .option('--contrast <path>', 'a corpus of ordinary text to compare with; can be repeated', repeated)
  .option('--vectors <file>', 'word2vec, GloVe or fastText .vec vectors in place of the bundled ones')
  .option('--train-on <path>', 'more text to train word2vec on; can be repeated', repeated)
  .option('--method <id>', 'one of those that `lexloom methods` lists', 'default')
  .option('--option <name=value>', "one of the method's options; can be repeated", setting)
  .option('--top <n>', 'how many terms', positiveInteger, 50)
  .addOption(
    new Option('--order <order>', 'coverage weighs in the documents that a term would add')
      .choices(ORDERS)
      .default('likeliest'),
  )
  .option('--explain', 'say why each term might belong')
  .addOption(formatOption())
  .addHelpText('after', '\nExample:\n  lexloom expand reports/ --seeds turbine,rotor,blade --top 100 --format csv')
  .action(async (paths: string[], flags: Flags) => {
    const workspace = openWorkspace(flags);
    if (!flags.seeds && !flags.accept && !methodNamed(flags.method).ignoresSeeds)
      throw new UserError(`The method ${flags.method} needs --seeds. \`lexloom terms\` lists terms without any.`);
    const basis = {
      corpus: await corpusWithAdded(workspace, paths, flags),
      contrasts: await workspace.contrastsOf(flags.contrast),
      vectors: await workspace.vectorChoice(flags),
      seeds: flags.seeds ?? [],
      accepted: await termsIn(flags.accept),
    };
    const { suggestions, absentSeeds, lacksSeeds, wantsModel, ...extra } = await workspace.call('expand', {
      ...basis,
      rejected: await termsIn(flags.reject),
      method: flags.method,
      order: flags.order,
      options: flags.option,
      filter: suggestionFilter.parse(flags),
      limit: flags.top,
    });
    if (lacksSeeds) throw new UserError(`No seed occurs in the corpus. ${absentSeeds.map(describeAbsence).join(' ')}`);
    for (const absent of absentSeeds) warn(`The seed ${describeAbsence(absent)}`);
    if (wantsModel && process.stderr.isTTY)
      warn('Suggestions in this language are much better after `lexloom models add`.');
    if (suggestions.length === 0) warn('The corpus has no other term that this method can suggest.');

    const terms = suggestions.map(({ term }) => term);
    const explanations = flags.explain ? await workspace.call('explain', { ...basis, terms }) : [];
    const rows = suggestions.map((suggestion, i) => ({ ...suggestion, explanation: explanations.at(i) }));
    await printRows<(typeof rows)[number]>(flags.format, {
      name: 'terms',
      rows,
      extra,
      columns: {
        term: (row) => row.term,
        score: (row) => row.score,
        count: (row) => row.count,
        ...(flags.order === 'coverage' && { adds: (row) => row.newDocuments }),
        ...(flags.added && { trend: (row) => row.trend }),
        ...(flags.explain && {
          spellings: (row) => row.spellings.join(' '),
          why: (row) => (row.explanation ? reasonsOf(row.explanation).join(' ') : ''),
        }),
      },
    });
  });
