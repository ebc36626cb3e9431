import { placeOf, type InputFile } from '#shared/files/input-file';
import { unescapeFormula } from '#shared/files/write-csv';
import { tableFormatIn } from '#shared/formats/documents/format-in';
import { findFormat, WORKBOOK } from '#shared/formats/documents/readers';
import type { OnLayout } from '#shared/formats/layout/layout';
import type { LayoutOptions } from '#shared/formats/layout/layout-options';
import { readLexicon } from '#shared/formats/lexicon/read-lexicon';
import { nameKey } from '#shared/formats/tables/column-names';
import { cellAt, columnsOf } from '#shared/formats/tables/fields';
import { isFields, type TableRow } from '#shared/formats/tables/reader';
import { UserError } from '#shared/user-error';
import { diskFile } from './find-files';

interface GoldTerms {
  gold: string[];
  /** Absent if the file does not say which terms were judged. */
  rated?: string[];
}

const VERDICTS: Record<string, boolean | undefined> = {
  true: true,
  yes: true,
  1: true,
  false: false,
  no: false,
  0: false,
};
/** In an exported gold set, a term that nobody has rated has none of these. */
const EVIDENCE = ['mean', 'median', 'correctedmean', 'score'];

/** A gold set as the Gold screen exports it, or else a lexicon or a plain list, whose accepted terms are the gold. */
export async function readGold(path: string, options?: LayoutOptions, onLayout?: OnLayout): Promise<GoldTerms> {
  const file = diskFile(path);
  const exported = await readExported(file);
  if (exported) return exported;
  const { entries } = await readLexicon(file, options, onLayout);
  const termsWith = (status: string) => entries.filter((entry) => entry.status === status).map(({ term }) => term);
  const gold = termsWith('accepted');
  const rejected = termsWith('rejected');
  return { gold, rated: rejected.length > 0 ? [...gold, ...rejected] : undefined };
}

/** As JSON, a gold set is one record that has its terms among other lists. */
const termRows = ({ line, fields }: TableRow): TableRow[] =>
  Array.isArray(fields.terms)
    ? fields.terms.filter(isFields).map((term) => ({ line, fields: term }))
    : [{ line, fields }];

const columnsIn = (rows: TableRow[]) =>
  new Map(columnsOf(rows.slice(0, 100)).map((column) => [nameKey(column), column]));
const isGoldSet = (rows: TableRow[]) => ['term', 'gold'].every((name) => columnsIn(rows).has(name));

async function rowsOf(file: InputFile): Promise<TableRow[]> {
  const format = findFormat(file.name) && (await tableFormatIn(file, {}));
  if (!format || format.shape === 'document') return [];
  if (format === WORKBOOK) {
    const { readNamedSheets, soleSheet } = await import('#shared/formats/tables/xlsx/read-xlsx');
    const sheets = (await readNamedSheets(file, {})).filter(({ rows }) => isGoldSet(rows));
    return soleSheet(file, sheets, 'gold sets')?.rows ?? [];
  }
  const batches = [];
  for await (const batch of (await format.load()).read(file, {})) batches.push(batch.flatMap(termRows));
  return batches.flat();
}

async function readExported(file: InputFile): Promise<GoldTerms | undefined> {
  const rows = await rowsOf(file);
  if (!isGoldSet(rows)) return undefined;

  const columns = columnsIn(rows);
  const evidence = EVIDENCE.filter((name) => columns.has(name));
  const terms = rows.flatMap(({ line, fields }) => {
    const cell = (name: string) => cellAt(fields, columns.get(name));
    const isGold = VERDICTS[cell('gold').toLowerCase()];
    if (typeof isGold !== 'boolean' && cell('gold')) {
      throw new UserError(`${placeOf(file, line)}: gold is "${cell('gold')}", not true or false.`);
    }
    if (!cell('term')) {
      if (isGold === undefined) return [];
      throw new UserError(`${placeOf(file, line)}: gold is "${cell('gold')}", but there is no term.`);
    }
    const hasRatings = evidence.length === 0 || [...evidence, 'adjudicator', 'adjudication.author'].some(cell);
    return { term: unescapeFormula(cell('term')), isGold, isRated: isGold !== undefined && hasRatings };
  });
  return {
    gold: terms.filter(({ isGold }) => isGold).map(({ term }) => term),
    rated: terms.filter(({ isRated }) => isRated).map(({ term }) => term),
  };
}
