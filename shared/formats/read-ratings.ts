import type { RatingCollector } from '../ratings/analysis/rating-collector';
import { TOP_RATING } from '../ratings/study';
import { UserError } from '../user-error';
import { nameKey, RATING_COLUMN, ratingNames } from './column-names';
import { columnsOf, listColumns } from './columns';
import { isTask, ratingsOfTask } from './label-studio/annotations';
import type { ReadOptions } from './read-options';
import { placeOf, type Fields, type InputFile, type Row } from './reader';
import { formatOf } from './readers';
import { cellAt } from './table';
import { unescapeFormula } from './write-csv';

/** Columns of a wide table that are nobody's ratings. */
const ASIDES =
  /^(?:id|no\.?|#|index|comments?|notes?|remarks?|date|time|timestamp|mean|median|average|score|correctedmean|gold|low|high|ratings|column1)$/;
const BLANKS = /^(?:|n\/?a|#n\/a|nan|null|none|[-–—?.]|don['’]?t know)$/i;
const NUMBER = /^\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/i;

type Cells = [term: string, annotator: string, rating: string];
type Layout = (fields: Fields, place: () => string) => Cells[];

/**
 * Reads a table of ratings. It may be long, with a row for each rating; wide, with a row for each term and a column
 * for each annotator; or wide the other way, as forms export it. Label Studio's JSON export is read too.
 */
export async function readRatingTable(
  file: InputFile,
  options: ReadOptions,
  collector: RatingCollector,
): Promise<void> {
  const { read } = await formatOf(file).load();
  let cellsOf: Layout | undefined;
  for await (const rows of read(file, options)) {
    if (rows.length === 0) continue;
    cellsOf ??= layoutOf(file, rows);
    for (const { line, fields } of rows) {
      const place = () => placeOf(file, line);
      for (const [term, annotator, cell] of cellsOf(fields, place)) {
        const rating = parseRating(cell, place);
        if (rating !== undefined && !(term && annotator))
          throw new UserError(`${place()}: a rating without ${term ? 'an annotator' : 'a term'}.`);
        if (term && annotator) collector.add(unescapeFormula(term), unescapeFormula(annotator), rating, place);
      }
    }
  }
  if (!cellsOf) throw new UserError(`${file.path}: holds no ratings.`);
}

function layoutOf(file: InputFile, rows: Row[]): Layout {
  if (isTask(rows[0].fields)) return ratingsOfTask;
  const columns = columnsOf(rows);
  const [term, annotator, rating] = [ratingNames.term, ratingNames.annotator, ratingNames.rating].map((names) =>
    names.map((name) => columns.find((column) => nameKey(column) === name)).find(Boolean),
  );
  if (term && annotator && rating)
    return (fields) => [[cellAt(fields, term), cellAt(fields, annotator), cellAt(fields, rating)]];

  const exported = columns.filter((column) => column.startsWith(RATING_COLUMN));
  if (term && exported.length > 0) return byTerm(term, exported, RATING_COLUMN.length);

  const others = columns.filter((column) => column !== term && column !== annotator && !ASIDES.test(nameKey(column)));
  const sample = rows.slice(0, 100);
  const mostlyRatings = others.filter((column) => {
    const cells = sample.map(({ fields }) => cellAt(fields, column)).filter((cell) => !BLANKS.test(cell));
    return cells.filter((cell) => !Number.isNaN(numberIn(cell))).length >= cells.length / 2;
  });
  if (term && !annotator && mostlyRatings.length > 0) return byTerm(term, mostlyRatings);
  if (annotator && !term && !rating && mostlyRatings.length > 0) {
    return (fields) => mostlyRatings.map((column) => [column, cellAt(fields, annotator), cellAt(fields, column)]);
  }
  throw new UserError(
    `${file.path}: needs the columns term, annotator and rating, or term and one for each annotator. ${listColumns(columns)}`,
  );
}

/** Each of `columns` is an annotator's, whose name starts at `nameStart`. */
function byTerm(term: string, columns: string[], nameStart = 0): Layout {
  const names = columns.map((column) => column.slice(nameStart));
  return (fields) => columns.map((column, i) => [cellAt(fields, term), names[i], cellAt(fields, column)]);
}

function numberIn(cell: string): number {
  if (NUMBER.test(cell)) return Number(cell.includes(',') ? cell.replace(',', '.') : cell);
  // Full-width digits, and Arabic and Persian ones, whose code points end in their value.
  const western = cell
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace('٫', '.');
  return western === cell ? NaN : numberIn(western);
}

/** A blank is no rating, and 0 is one. */
function parseRating(cell: string, place: () => string): number | undefined {
  const rating = numberIn(cell);
  if (rating <= TOP_RATING) return rating;
  if (BLANKS.test(cell)) return undefined;
  throw new UserError(`${place()}: "${cell.slice(0, 40)}" is not a rating from 0 to ${TOP_RATING}.`);
}
