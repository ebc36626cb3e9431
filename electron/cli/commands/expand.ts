import { Option } from 'commander';
import { ORDERS } from '#shared/lexicon/editing/entry';
import { reasonsOf } from '#shared/lexicon/explanation';
import { PARTS_OF_SPEECH, suggestionFilter, type SuggestionFilter } from '#shared/lexicon/filter';
import { describeAbsence } from '#shared/lexicon/suggestion';
import { UserError } from '#shared/user-error';
import { readTerms } from '../../sources/read-terms';
import { positiveInteger, repeated, setting, termList } from '../arguments';
import { formatOption, printRows, type OutputFormat } from '../output';
import { warn } from '../terminal';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';

interface Flags extends CorpusFlags, SuggestionFilter {
  seeds: string[];
  contrast?: string[];
  vectors?: string;
  trainOn?: string[];
  added?: string[];
  explain?: boolean;
  order: (typeof ORDERS)[number];
  accept?: string;
  reject?: string;
  method: string;
  option?: Record<string, unknown>;
  top: number;
  format: OutputFormat;
}

export const expandCommand = corpusCommand('expand')
  .description('suggest terms that belong with the seeds')
  .requiredOption('--seeds <terms>', 'a few terms of the lexicon, separated by commas', termList)
  .option('--contrast <path>', 'a corpus of ordinary text to compare with; can be repeated', repeated)
  .option('--vectors <file>', 'word2vec, GloVe or fastText .vec vectors in place of the bundled ones')
  .option('--train-on <path>', 'more text to train word2vec on; can be repeated', repeated)
  .option(
    '--added <path>',
    'documents that join the corpus, whose new and rising terms are marked; can be repeated',
    repeated,
  )
  .option('--accept <file>', 'terms already accepted, one a line')
  .option('--reject <file>', 'terms already rejected, one a line')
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
  .optionsGroup('Filters:')
  .option('--search <text>', 'only terms that hold this text')
  .option('--min-words <n>', 'only terms of at least this many words', positiveInteger)
  .option('--max-words <n>', 'only terms of at most this many words', positiveInteger)
  .option('--min-count <n>', 'only terms used at least this often', positiveInteger)
  .option('--max-count <n>', 'only terms used at most this often', positiveInteger)
  .addOption(new Option('--part-of-speech <name>', 'only such terms, in English').choices(PARTS_OF_SPEECH))
  .option('--rising', 'only terms that are new or rising in the added documents')
  .addHelpText('after', '\nExample:\n  lexloom expand reports/ --seeds turbine,rotor,blade --top 100 --format csv')
  .action(async (paths: string[], flags: Flags) => {
    const workspace = openWorkspace(flags);
    const termsIn = async (path?: string) => (path === undefined ? [] : readTerms(path));
    if (flags.rising && !flags.added) throw new UserError('--rising needs --added, which names the latest documents.');
    const corpus = await workspace.mainCorpus(paths);
    if (flags.added) corpus.sources.push(...(await workspace.corpusOf(flags.added)).sources);
    const basis = {
      corpus,
      contrasts: await workspace.contrastsOf(flags.contrast),
      vectors: await workspace.vectorChoice(flags),
      seeds: flags.seeds,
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
