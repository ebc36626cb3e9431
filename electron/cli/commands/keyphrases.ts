import { wholeText } from '#shared/files/text-chunks';
import type { DocumentKeyphrases } from '#shared/keyphrases/keyphrase';
import { parseModel } from '#shared/keyphrases/model';
import type { SharedKeyphrase } from '#shared/keyphrases/shared-keyphrases';
import type { Figure } from '#shared/keyphrases/statistics';
import { UserError } from '#shared/user-error';
import { diskFile } from '../../sources/find-files';
import { positiveInteger, setting } from '../arguments';
import { formatOption, printRows, type OutputFormat } from '../output';
import { warn } from '../terminal';
import { corpusCommand, openWorkspace, type CorpusFlags } from '../workspace';

interface Flags extends CorpusFlags {
  method?: string;
  option?: Record<string, unknown>;
  model?: string;
  vectors?: string;
  top: number;
  statistics?: boolean;
  shared?: number;
  by?: string;
  format: OutputFormat;
}

/** JSON Lines go out this many documents at a time, so that a large corpus's results are never all in memory. */
const PAGE = 5000;

export const keyphrasesCommand = corpusCommand('keyphrases')
  .description("list each document's keyphrases")
  .option('--method <id>', "one of those that `lexloom methods` lists (default: the model's, or default)")
  .option('--option <name=value>', "one of the method's options; can be repeated", setting)
  .option('--model <file>', 'a model made by `lexloom train`')
  .option('--vectors <file>', 'word vectors, for the methods that use them')
  .option('--top <n>', 'how many keyphrases for each document', positiveInteger, 10)
  .option('--statistics', 'describe the documents and the "keyphrases" that they carry, and extract nothing')
  .option('--shared <n>', 'list the n keyphrases that most documents share', positiveInteger)
  .option('--by <column>', 'count the shared keyphrases by a column, or by year')
  .addOption(formatOption())
  .addHelpText('after', '\nExample:\n  lexloom keyphrases papers/ --top 15 --format jsonl')
  .action(async (paths: string[], flags: Flags) => {
    if (flags.by !== undefined && flags.shared === undefined) throw new UserError('--by needs --shared.');
    const workspace = openWorkspace(flags);
    if (flags.statistics) {
      const rows = await workspace.call('datasetStatistics', { corpus: await workspace.titledCorpus(paths) });
      const columns = { statistic: ({ name }: Figure) => name, value: ({ value }: Figure) => value };
      return printRows(flags.format, { name: 'statistics', rows, columns });
    }
    const request = {
      model:
        flags.model === undefined ? undefined : parseModel(await wholeText(diskFile(flags.model), {}), flags.model),
      corpus: await workspace.titledCorpus(paths),
      method: flags.method,
      options: flags.option,
      vectors: flags.vectors === undefined ? undefined : { file: await workspace.vectorsOf(flags.vectors) },
    };
    if (flags.shared !== undefined) {
      const asked = { ...request, by: flags.by, perDocument: flags.top, limit: flags.shared };
      const { keyphrases: rows, groups } = await workspace.call('sharedKeyphrases', asked);
      if (rows.length === 0) warn('No two documents share a keyphrase.');
      return printRows<SharedKeyphrase>(flags.format, {
        name: 'keyphrases',
        rows,
        extra: { groups },
        columns: {
          phrase: (row) => row.phrase,
          documents: (row) => row.documents,
          ...Object.fromEntries(groups.map(({ name }, i) => [`in ${name}`, (row: SharedKeyphrase) => row.byGroup[i]])),
        },
      });
    }
    const count = flags.format === 'jsonl' ? PAGE : Number.MAX_SAFE_INTEGER;
    for (let from = 0, total = 1; from < total; from += count) {
      const page = await workspace.call('extractKeyphrases', { ...request, from, count, limit: flags.top });
      total = page.total;
      await printDocuments(flags.format, page.documents);
    }
  });

function printDocuments(format: OutputFormat, documents: DocumentKeyphrases[]): Promise<void> {
  for (const { id, keyphrases } of documents) {
    if (keyphrases.length === 0) warn(`${id}: no keyphrases. It has only stop words, or none that the method accepts.`);
  }
  if (format === 'json' || format === 'jsonl') {
    return printRows(format, {
      name: 'documents',
      rows: documents.map(({ id, keyphrases }) => ({ id, keyphrases })),
      columns: {},
    });
  }
  return printRows(format, {
    name: 'keyphrases',
    rows: documents.flatMap(({ id, keyphrases }) => keyphrases.map((keyphrase) => ({ id, ...keyphrase }))),
    columns: { id: (row) => row.id, phrase: (row) => row.phrase, score: (row) => row.score },
  });
}
