import { Option } from 'commander';
import { AUTOMATIC, NO_DETAILS, spellingsOf, type Entry } from '#shared/lexicon/editing/entry';
import { AS_SUGGESTED } from '#shared/matcher/matching';
import { positiveInteger } from '../arguments';
import { readLexiconOf, withLexiconFlags, type LexiconFlags } from '../lexicon-input';
import { printRows } from '../output';
import { print } from '../terminal';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';

interface Flags extends CorpusFlags, LexiconFlags {
  vectors?: string;
  top: number;
  format: 'table' | 'json' | 'csv';
}

export const growCommand = withLexiconFlags(corpusCommand('grow'))
  .description("add terms to each of a lexicon's categories, with nobody to review them")
  .option('--top <n>', 'the most new terms for a category', positiveInteger, 100)
  .option('--vectors <file>', 'word vectors, for use without the pretrained model')
  .addOption(
    new Option('--format <format>', 'the new terms as a table, or the whole lexicon')
      .choices(['table', 'json', 'csv'])
      .default('table'),
  )
  .addHelpText('after', '\nExample:\n  lexloom grow posts.csv --lexicon seeds.csv --format json > emotions.json')
  .action(async (paths: string[], flags: Flags) => {
    const { lexicon, entries } = await readLexiconOf(flags);
    const workspace = openWorkspace(flags);
    const grown = await workspace.call('growCategories', {
      corpus: { ...(await workspace.mainCorpus(paths)), untagged: true },
      vectors: await workspace.vectorChoice(flags),
      entries,
      rejected: lexicon.entries.flatMap(spellingsOf),
      limit: flags.top,
    });
    if (flags.format === 'table') {
      await printRows('table', {
        name: 'terms',
        rows: grown,
        columns: {
          category: (row) => row.category,
          term: (row) => row.term,
          chance: (row) => row.chance,
          count: (row) => row.count,
        },
      });
      return;
    }
    const added = grown.map(({ term, category }): Entry => ({
      ...NO_DETAILS,
      ...AS_SUGGESTED,
      term,
      categories: category ? [category] : [],
      status: 'accepted',
      author: AUTOMATIC,
      time: 0,
    }));
    const { lexiconFormats } = await import('#shared/formats/lexicon/formats');
    print(
      lexiconFormats
        .find(({ id }) => id === flags.format)
        ?.write({ ...lexicon, entries: [...lexicon.entries, ...added] }) ?? '',
    );
  });
