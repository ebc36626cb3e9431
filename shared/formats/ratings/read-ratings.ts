import { placeOf, withoutExtension, type InputFile } from '../../files/input-file';
import { unescapeFormula } from '../../files/write-csv';
import type { RatingCollector } from '../../ratings/analysis/rating-collector';
import { TOP_RATING } from '../../ratings/sheet';
import { UserError } from '../../user-error';
import { EmptyFile } from '../documents/documents';
import { formatIn } from '../documents/format-in';
import { WORKBOOK } from '../documents/readers';
import { isBlank, numberIn } from '../tables/cells';
import { columnNamed, nameKey, RATING_COLUMN, ratingNames } from '../tables/column-names';
import { cellAt, columnsOf, listColumns } from '../tables/fields';
import type { ReadOptions } from '../tables/read-options';
import type { Fields, TableRow } from '../tables/reader';
import { summaryWatch } from '../tables/summary-rows';
import { isTask, ratingsOfTask } from './label-studio/annotations';

/** Columns of a wide table that hold no ratings. */
const ASIDES = /^(?:id|no\.?|#|index|comments?|notes?|remarks?|timestamp|mean|median|average|column1)$/;
/** These are no annotators either, but each may be a term. */
const NO_ANNOTATORS =
  /^(?:date|time|score|correctedmean|gold|low|high|ratings|total|sum|avg|stdev|stddev|variance|rank|count|frequency)$/;
/** These may be names or initials, and are figures only where they follow an average. */
const SPREADS = /^(?:sd|std|min|max|n)$/;
const AVERAGES = /^(?:mean|median|average|avg)$/;

type Cells = [term: string, annotator: string, rating: string];
interface Layout {
  cellsOf: (fields: Fields, place: () => string) => Cells[];
  /** Whether each row is one term's, so that the last may be a total. */
  mayHaveTotal?: boolean;
}

/**
 * Reads a table of ratings. It may be long, with a row for each rating; wide, with a row for each term and a column
 * for each annotator; or wide the other way, as forms export it. One with only terms and ratings is one annotator's,
 * who is named after the file. Label Studio's JSON export is read too.
 */
export async function readRatingTable(
  file: InputFile,
  options: ReadOptions,
  collector: RatingCollector,
): Promise<void> {
  const format = await formatIn(file, options);
  if (format.shape === 'document')
    throw new EmptyFile(file, 'not a table of ratings. Save one as .csv, .tsv or .xlsx.');
  const batches =
    format === WORKBOOK && !options.sheet
      ? [await ratedSheet(file, options)]
      : (await format.load()).read(file, options);
  const totals = summaryWatch();
  let layout: Layout | undefined;
  for await (const rows of batches) {
    if (rows.length === 0) continue;
    layout ??= layoutOf(file, rows);
    if (!layout) {
      const needed = 'the columns term, annotator and rating, or term and one for each annotator';
      throw new UserError(`${file.path}: needs ${needed}. ${listColumns(columnsOf(rows))}`);
    }
    for (const { line, fields } of rows) {
      const place = () => placeOf(file, line);
      const cells = layout.cellsOf(fields, place);
      const ratings = cells.map(([, , cell]) => parseRating(cell, place));
      if (layout.mayHaveTotal) totals.see(cells[0][0], ratings, place);
      for (const [i, [term, annotator]] of cells.entries()) {
        const rating = ratings[i];
        if (rating !== undefined && !(term && annotator))
          throw new UserError(`${place()}: a rating without ${term ? 'an annotator' : 'a term'}.`);
        if (term && annotator) collector.add(unescapeFormula(term), unescapeFormula(annotator), rating, place);
      }
    }
  }
  if (!layout) throw new EmptyFile(file, 'holds no ratings.');
  totals.end();
}

/** The rows of the one sheet that holds ratings. */
async function ratedSheet(file: InputFile, options: ReadOptions): Promise<TableRow[]> {
  const { readNamedSheets, soleSheet } = await import('../tables/xlsx/read-xlsx');
  const sheets = await readNamedSheets(file, options);
  const rated = sheets.filter(({ rows }) => rows.length > 0 && layoutOf(file, rows));
  const sheet = soleSheet(file, rated, 'ratings', 'Save each as a file, or name one with --sheet.');
  return (sheet ?? sheets.at(0))?.rows ?? [];
}

function layoutOf(file: InputFile, rows: TableRow[]): Layout | undefined {
  if (isTask(rows[0].fields)) return { cellsOf: ratingsOfTask };
  const columns = columnsOf(rows);
  const [term, annotator, rating] = [ratingNames.term, ratingNames.annotator, ratingNames.rating].map((names) =>
    columnNamed(names, columns),
  );
  if (term && annotator && rating)
    return { cellsOf: (fields) => [[cellAt(fields, term), cellAt(fields, annotator), cellAt(fields, rating)]] };

  const exported = columns.filter((column) => column.startsWith(RATING_COLUMN));
  if (term && exported.length > 0)
    return { ...byTerm(term, exported, (column) => column.slice(RATING_COLUMN.length)), mayHaveTotal: false };

  const sample = rows.slice(0, 100);
  const rated = columns.filter((column) => {
    if (column === term || column === annotator || ASIDES.test(nameKey(column))) return false;
    const cells = sample.map(({ fields }) => cellAt(fields, column)).filter((cell) => !isBlank(cell));
    return cells.filter((cell) => !Number.isNaN(numberIn(cell))).length >= cells.length / 2;
  });
  if (term && !annotator) {
    const average = columns.findIndex((column) => AVERAGES.test(nameKey(column)));
    const spreads = average < 0 ? [] : columns.slice(average).filter((column) => SPREADS.test(nameKey(column)));
    const annotators = rated.filter((column) => !NO_ANNOTATORS.test(nameKey(column)) && !spreads.includes(column));
    if (rating && annotators.every((column) => column === rating))
      return byTerm(term, [rating], () => withoutExtension(file.name));
    if (annotators.length > 0) return byTerm(term, distinct(file, annotators));
  }
  if (annotator && !term && !rating && rated.length > 0) {
    const terms = distinct(file, rated);
    return { cellsOf: (fields) => terms.map((column) => [column, cellAt(fields, annotator), cellAt(fields, column)]) };
  }
  return undefined;
}

/** Each of `columns` is an annotator's. */
function byTerm(term: string, columns: string[], annotatorOf = (column: string) => column): Layout {
  const names = columns.map(annotatorOf);
  return {
    cellsOf: (fields) => columns.map((column, i) => [cellAt(fields, term), names[i], cellAt(fields, column)]),
    mayHaveTotal: true,
  };
}

/** Two columns of one name may be two people's or one's second try. */
function distinct(file: InputFile, columns: string[]): string[] {
  const twin = columns.find((column) => / \(column \d+\)$/.test(column));
  if (twin) throw new UserError(`${file.path}: ${twin} has the name of an earlier column. Rename or delete one.`);
  return columns;
}

/** A blank is no rating, and 0 is one. */
function parseRating(cell: string, place: () => string): number | undefined {
  const rating = numberIn(cell);
  if (rating >= 0 && rating <= TOP_RATING) return rating;
  if (isBlank(cell)) return undefined;
  throw new UserError(`${place()}: "${cell.slice(0, 40)}" is not a rating from 0 to ${TOP_RATING}.`);
}
