import { extensionOf, placeOf, type InputFile } from '#shared/files/input-file';
import { wholeText } from '#shared/files/text-chunks';
import { unescapeFormula } from '#shared/files/write-csv';
import { isFilled } from '#shared/formats/tables/cells';
import type { CellRow } from '#shared/formats/tables/table-rows';
import { tidy } from '#shared/text/typed-list';
import { UserError } from '#shared/user-error';
import { diskFile } from './find-files';

/** The terms of a file that holds one on each line, without blank lines or repeats. */
export async function readTerms(path: string): Promise<string[]> {
  const file = diskFile(path);
  const terms = (await rowsOf(file)).flatMap(({ line, cells }) => {
    const filled = cells.filter(isFilled);
    // A table's other columns may say that a term is not meant, as those of a lexicon or a gold set do.
    if (filled.length > 1)
      throw new UserError(
        `${placeOf(file, line)}: ${filled.length} columns, where a list has only a term on each line.`,
      );
    return filled.map(tidy);
  });
  return [...new Set(terms)];
}

async function rowsOf(file: InputFile): Promise<CellRow[]> {
  const extension = extensionOf(file.name);
  if (/^(?:jsonl?|dic|lexloom)$/.test(extension)) {
    throw new UserError(`${file.path}: not a plain list, which has only a term on each line.`);
  }
  if (!/^(?:csv|tsv|xlsx)$/.test(extension)) {
    return (await wholeText(file, {})).split(/\r\n?|\n/).map((text, i) => ({ line: i + 1, cells: text.split('\t') }));
  }
  const { termCells } = await import('#shared/formats/lexicon/term-cells');
  return (await termCells(file))
    .filter(({ cells }, i) => i > 0 || !/^terms?$/i.test(cells.join('').trim()))
    .map(({ line, cells }) => ({ line, cells: cells.map(unescapeFormula) }));
}
