import { Option } from 'commander';
import { SCORINGS } from '#shared/dictionary/requests';
import { streamScores, type Scores } from '#shared/dictionary/score';
import { scoreColumns } from '#shared/dictionary/score-table';
import { writeJsonLines } from '#shared/files/write-json-lines';
import { AUTOMATIC } from '#shared/lexicon/editing/entry';
import { canStream } from '#shared/matcher/stream';
import { readLexiconOf, withLexiconFlags, type LexiconFlags } from '../lexicon-input';
import { formatOption, printRows, type OutputFormat } from '../output';
import { printAll } from '../terminal';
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
    const { by, countNegated = false, format } = flags;
    const { lexicon, entries } = await readLexiconOf(flags);
    const streams = by === 'counts' && canStream(entries);
    const workspace = openWorkspace(flags, { streams });
    const applied = { corpus: { ...(await workspace.mainCorpus(paths)), untagged: true }, entries };
    if (streams) {
      await workspace.stream(applied, (stream) =>
        printScores(streamScores(stream, countNegated, format === 'csv'), format),
      );
      return;
    }
    const automatic = lexicon.entries.filter(({ author }) => author === AUTOMATIC).map(({ term }) => term);
    const request = {
      ...applied,
      vectors: await workspace.vectorChoice(flags),
      automatic,
      by,
      countNegated,
      count: PAGE,
    };
    async function* pages() {
      for (let from = 0, total = 1; from < total; from += PAGE) {
        const page = await workspace.call('scoreDocuments', { ...request, from });
        total = page.total;
        yield page;
      }
    }
    await printScores(pages(), format);
  });

/** False if the reader has gone before the end. */
async function printScores(pages: AsyncIterable<Scores>, format: OutputFormat): Promise<boolean> {
  if (format !== 'table') return printAll(written(pages, format));
  const all: Scores[] = [];
  for await (const page of pages) all.push(page);
  await printRows(format, {
    name: 'documents',
    rows: all.flatMap(({ documents }) => documents),
    columns: scoreColumns(all[0], true),
  });
  return true;
}

async function* written(pages: AsyncIterable<Scores>, format: Exclude<OutputFormat, 'table'>): AsyncGenerator<string> {
  let first: Scores | undefined;
  for await (const page of pages) {
    const isFirst = page === (first ??= page);
    if (format === 'jsonl') yield writeJsonLines(page.documents);
    else if (format === 'json') yield (isFirst ? '{"documents":[' : ',') + JSON.stringify(page.documents).slice(1, -1);
    else {
      const { writeCsv, writeCsvRows } = await import('#shared/files/write-csv');
      const columns = scoreColumns(page);
      const cells = Object.values(columns);
      const rows = page.documents.map((row) => cells.map((cell) => cell(row)));
      yield isFirst ? writeCsv(Object.keys(columns), rows) : writeCsvRows(rows);
    }
  }
  if (format === 'json') yield `],"by":${JSON.stringify(first?.by)}}\n`;
}
