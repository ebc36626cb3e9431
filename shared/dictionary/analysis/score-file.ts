import { strToU8 } from 'fflate';
import { writeCsv, writeCsvRows, type CsvCell } from '../../files/write-csv';
import { writeXlsx } from '../../files/write-xlsx';
import type { Job } from '../../job';
import type { scoreDocuments } from '../score';
import { scoreColumns } from '../score-table';

export type ScorePage = Awaited<ReturnType<typeof scoreDocuments>>;
type Ask = (page: { from: number; count: number }) => Promise<ScorePage>;

const PAGE = 5000;

async function* rowsOf(ask: Ask, job: Job): AsyncGenerator<CsvCell[][]> {
  for (let from = 0, total = 1; from < total; from += PAGE) {
    job.signal.throwIfAborted();
    job.report({ stage: 'Writing scores', fraction: from / total });
    const page = await ask({ from, count: PAGE });
    total = page.total;
    const columns = scoreColumns(page);
    const cells = Object.values(columns);
    yield [
      ...(from === 0 ? [Object.keys(columns)] : []),
      ...page.documents.map((row) => cells.map((cell) => cell(row))),
    ];
  }
}

/** The bytes of a table of every document's scores and columns, which are asked for a page at a time. */
export async function* scoreFile(format: 'csv' | 'xlsx', ask: Ask, job: Job): AsyncGenerator<Uint8Array> {
  if (format === 'xlsx') {
    yield* writeXlsx(rowsOf(ask, job));
    return;
  }
  let isFirst = true;
  for await (const rows of rowsOf(ask, job)) {
    yield strToU8(isFirst ? writeCsv(rows[0].map(String), rows.slice(1)) : writeCsvRows(rows));
    isFirst = false;
  }
}
