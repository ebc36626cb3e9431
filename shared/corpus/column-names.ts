import { Interner } from '../arrays/interner';
import type { Document } from '../document';
import type { Host } from '../host';
import type { Job } from '../job';
import type { CorpusRef } from './corpus-ref';

/**
 * The names of the other columns of the documents that it is shown, in order of appearance. A table must name them all
 * before its first row, for which the corpus is read `ahead`.
 */
export async function columnNames({ host, corpus, job }: { host: Host; corpus: CorpusRef; job: Job }, ahead: boolean) {
  const names = new Interner();
  function add(documents: readonly Document[]): void {
    for (const { columns } of documents)
      if (columns) for (const name of Object.keys(columns)) if (columns[name] !== '') names.id(name);
  }
  for (const source of ahead ? corpus.sources : []) {
    job.report({ stage: 'Reading the columns' });
    for await (const documents of host.readSource(source)) {
      job.signal.throwIfAborted();
      add(documents);
    }
  }
  return { names: names.strings, add };
}
