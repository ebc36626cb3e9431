import type { InputFile } from '../../files/input-file';
import { textChunks } from '../../files/text-chunks';
import { isTextName, MOST_TITLE_ROWS, nameKey } from '../tables/column-names';
import type { ReadOptions } from '../tables/read-options';
import { formatOf, REFERENCES, TEXT, TSV, type Format } from './readers';

/** A longer cell is no column's name. */
const NAME_LENGTH = 40;
const FIRST_REFERENCE = /^\s*(?:TY {2}- |PMID- |FN (?:Clarivate|Thomson|ISI) )/;
const WEB_OF_SCIENCE_HEADER = /^PT\t.*\bTI\b/;

/** A file's format. That goes by its name, except that spreadsheets and databases save their tables as .txt. */
export async function formatIn(file: InputFile, options: ReadOptions): Promise<Format> {
  const format = formatOf(file);
  if (format !== TEXT || options.perLine) return format;
  for await (const head of textChunks(file, options)) {
    if (FIRST_REFERENCE.test(head)) return REFERENCES;
    return WEB_OF_SCIENCE_HEADER.test(head) || startsAsTable(head, options) ? TSV : TEXT;
  }
  return TEXT;
}

/** Whether a header stands near the top, or the user says that there is none, and the rows around it have tabs. */
function startsAsTable(head: string, { textColumn, header: hasHeader }: ReadOptions): boolean {
  const rows = head.split(/[\r\n]+/, MOST_TITLE_ROWS + 1).map((line) => line.split('\t'));
  if (hasHeader === false) return rows[0].length > 1;
  const isMain = (cell: string) =>
    isTextName(cell) || (textColumn !== undefined && nameKey(cell) === nameKey(textColumn));
  const header = rows.findIndex((cells) => cells.some(isMain) && cells.every(({ length }) => length <= NAME_LENGTH));
  return header >= 0 && header + 1 < rows.length && rows.slice(0, header + 2).every(({ length }) => length > 1);
}

/** The format of a file that is meant to be a table, which a text file with tabs then is. */
export async function tableFormatIn(file: InputFile, options: ReadOptions): Promise<Format> {
  const format = formatOf(file);
  if (format !== TEXT) return format;
  for await (const head of textChunks(file, options)) return head.includes('\t') ? TSV : TEXT;
  return TEXT;
}
