import type { InputFile } from '../../files/input-file';
import { textChunks } from '../../files/text-chunks';
import { isTextName, MOST_TITLE_ROWS, nameKey, ratingNames } from '../tables/column-names';
import type { ReadOptions } from '../tables/read-options';
import { formatOf, TEXT, TSV, type Format } from './readers';

/** A longer cell is no column's name. */
const NAME_LENGTH = 40;

/** A file's format. That goes by its name, except that spreadsheets save their tab-separated tables as .txt. */
export async function formatIn(file: InputFile, options: ReadOptions): Promise<Format> {
  const format = formatOf(file);
  if (format !== TEXT || options.perLine) return format;
  for await (const head of textChunks(file, options)) return startsAsTable(head, options) ? TSV : TEXT;
  return TEXT;
}

/** Whether a header stands near the top, and it, the row below and any title above all have tabs, as in a saved sheet. */
function startsAsTable(head: string, { textColumn }: ReadOptions): boolean {
  const rows = head.split(/[\r\n]+/, MOST_TITLE_ROWS + 1).map((line) => line.split('\t'));
  const isMain = (cell: string) =>
    isTextName(cell) ||
    [...ratingNames.term, ...ratingNames.annotator, textColumn && nameKey(textColumn)].includes(nameKey(cell));
  const header = rows.findIndex((cells) => cells.some(isMain) && cells.every(({ length }) => length <= NAME_LENGTH));
  return header >= 0 && header + 1 < rows.length && rows.slice(0, header + 2).every(({ length }) => length > 1);
}
