import { Option } from 'commander';
import { SCORINGS } from '#shared/dictionary/requests';
import type { ScoredDocument } from '#shared/dictionary/score';
import { scoreColumns } from '#shared/dictionary/score-table';
import { writeJsonLines } from '#shared/files/write-json-lines';
import { AUTOMATIC } from '#shared/lexicon/editing/entry';
import { readLexiconOf, withLexiconFlags, type LexiconFlags } from '../lexicon-input';
import { formatOption, printRows, type OutputFormat } from '../output';
import { printInTurn } from '../terminal';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';

interface Flags extends CorpusFlags, LexiconFlags {
  by: (typeof SCORINGS)[number];
  countNegated?: boolean;
  vectors?: string;
  format: OutputFormat;
}

const PAGE = 5000;

export const scoreCommand = withLexiconFlags(corpusCommand('score'))
  .description("score each document for each of a lexicon's categories")
  .addOption(
    new Option('--by <what>', 'count hits, or weigh meaning too (default: meaning, where it can be read)')
      .choices(SCORINGS)
      .default('best'),
  )
  .option('--count-negated', 'count hits such as "not happy" too')
  .option('--vectors <file>', 'word vectors, for use without the pretrained model')
  .addOption(formatOption())
  .addHelpText(
    'after',
    '\nExample:\n  lexloom score posts.csv --lexicon emotions.json --by counts --format csv > scores.csv',
  )
  .action(async (paths: string[], flags: Flags) => {
    const { by, countNegated, format } = flags;
    const { lexicon, entries } = await readLexiconOf(flags);
    const automatic = lexicon.entries.filter(({ author }) => author === AUTOMATIC).map(({ term }) => term);
    const workspace = openWorkspace(flags);
    const corpus = { ...(await workspace.mainCorpus(paths)), untagged: true };
    const request = {
      corpus,
      vectors: await workspace.vectorChoice(flags),
      entries,
      automatic,
      by,
      countNegated,
      count: PAGE,
    };
    const { writeCsv, writeCsvRows } = await import('#shared/files/write-csv');
    const gathered: ScoredDocument[] = [];
    for (let from = 0, total = 1; from < total; from += PAGE) {
      const { documents, ...page } = await workspace.call('scoreDocuments', { ...request, from });
      total = page.total;
      const columns = scoreColumns(page, format === 'table');
      if (format === 'jsonl' || format === 'csv') {
        const cells =
          format === 'csv' ? documents.map((row) => Object.values(columns).map((cell) => cell(row))) : undefined;
        const text = !cells
          ? writeJsonLines(documents)
          : from === 0
            ? writeCsv(Object.keys(columns), cells)
            : writeCsvRows(cells);
        if (!(await printInTurn(text))) return;
      } else if (gathered.push(...documents) === total) {
        await printRows(format, { name: 'documents', rows: gathered, columns, extra: { by: page.by } });
      }
    }
  });
