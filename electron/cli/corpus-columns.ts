import { previewOf } from '#shared/formats/documents/preview';
import { findFormat } from '#shared/formats/documents/readers';
import { describeColumns, shown } from '#shared/formats/layout/layout';
import type { ReadOptions } from '#shared/formats/tables/read-options';
import { unattended } from '#shared/job';
import { isProjectFile } from '#shared/storage/project-format';
import { findFiles } from '../sources/find-files';
import { printColumns } from './layout-flags';

/** A folder may hold a table for each day or each document. */
const MOST_FILES = 20;

/** Says which columns of a corpus's first tables are used, once for each layout. Reading them reports what is amiss. */
export async function printCorpusColumns(paths: string[], options: ReadOptions): Promise<void> {
  const plain = paths.filter((path) => !isProjectFile(path));
  const files = plain.length > 0 ? await findFiles(plain, unattended, () => undefined) : [];
  const tables = files.filter(({ name }) => findFormat(name)?.shape !== 'document' || /\.txt$/i.test(name));
  const said = new Set<string>();
  for (const file of tables.slice(0, MOST_FILES)) {
    const { result } = await shown(() => previewOf([file], options));
    if (result?.chosen.text === undefined || result.shape === 'document') continue;
    if (said.size < said.add(describeColumns(result.layout.columns)).size) printColumns(result.layout, file.path);
  }
}
