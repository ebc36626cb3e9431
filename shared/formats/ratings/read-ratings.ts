import { placeOf, withoutExtension, type InputFile } from '../../files/input-file';
import { unescapeFormula } from '../../files/write-csv';
import type { RatingCollector } from '../../ratings/analysis/rating-collector';
import { UserError } from '../../user-error';
import { EmptyFile } from '../documents/documents';
import { tableFormatIn } from '../documents/format-in';
import { WORKBOOK } from '../documents/readers';
import { settleFooter } from '../layout/figures';
import { givenRoles, refuseDoubts, withRole, type Layout, type OnLayout } from '../layout/layout';
import type { LayoutOptions } from '../layout/layout-options';
import { columnNamed, RATING_COLUMN, ratingNames } from '../tables/column-names';
import { cellAt, listColumns, quotedList } from '../tables/fields';
import type { TableRow, Warn } from '../tables/reader';
import { hasStars, isTask, rowsOfTask } from './label-studio/annotations';
import { proposeRatings } from './table/propose';
import { RATING_ROLES, type RatingRole } from './table/roles';
import { parseRating, ratingIn, settleScale } from './table/scale';
import { gridTerms, refusedStatus, surveyOf, type Survey } from './table/surveys';

/** The rows from which a layout is proposed. */
const SAMPLE_ROWS = 2000;

type Cells = [term: string, annotator: string, rating: string];

/** Reads a table of ratings, or Label Studio's JSON export. By default, any doubt about its layout refuses it. */
export async function readRatingTable(
  file: InputFile,
  options: LayoutOptions,
  collector: RatingCollector,
  onLayout: OnLayout = refuseDoubts,
): Promise<void> {
  const notes: string[] = [];
  const batches = batchesOf(file, options, (note) => notes.push(note.replace(`${file.path}: `, '')));
  let given: TableRow[] = [];
  async function readOn(enough: number) {
    for (let next; given.length < enough && !(next = await batches.next()).done;) {
      for (const row of next.value) given.push(row);
    }
  }
  await readOn(SAMPLE_ROWS);
  const areStars = given.some(({ fields }) => hasStars(fields));
  const plain = (rows: TableRow[]) => rows.flatMap((row) => (isTask(row.fields) ? rowsOfTask(row, file) : row));
  given = plain(given);
  const survey = given.length > 0 ? surveyOf(given) : undefined;
  if (!survey?.rows.length) throw new EmptyFile(file, 'holds no ratings.');

  const roles = givenRoles(file, survey.names, options.roles, RATING_ROLES);
  const layout = { ...proposeRatings({ ...survey, rows: survey.rows.slice(0, SAMPLE_ROWS) }, roles), notes };
  const [terms, annotators, rated] = (['term', 'annotator', 'rating'] as const).map((role) =>
    withRole(layout.columns, role),
  );
  const headers = given.length - survey.rows.length;
  // Only a table with a row for each term can end in a total, and none of those is too long to hold.
  const byTerm = terms.length > 0 && annotators.length === 0;
  if (byTerm || options.footerRows) await readOn(Infinity);
  const rows = given.slice(headers);
  if (options.footerRows || (byTerm && !rated.some((name) => name.startsWith(RATING_COLUMN)))) {
    const numbers = rows.map(({ line, fields }) => ({
      line,
      term: cellAt(fields, terms[0]),
      values: rated
        .map((name) => ratingIn(cellAt(fields, name)))
        .map((value) => (Number.isNaN(value) ? undefined : value)),
    }));
    rows.length -= settleFooter(layout, numbers, options.footerRows);
  }
  const sample = rows.slice(0, SAMPLE_ROWS).flatMap(({ fields }) => rated.map((name) => cellAt(fields, name)));
  const scale = settleScale(layout, sample, options.scale, areStars);
  onLayout(layout, file);

  const cellsOf = cellReader(file, layout, survey);
  const statusOf = refusedStatus(survey.names);
  const refused = { count: 0, first: '' };
  function collect(row: TableRow): void {
    const status = statusOf(row.fields);
    if (status) {
      if (refused.count++ === 0) refused.first = `"${status}" on line ${row.line}`;
      return;
    }
    const place = () => placeOf(file, row.line);
    for (const [term, annotator, cell] of cellsOf(row)) {
      const rating = parseRating(cell, scale, place);
      if (rating !== undefined && !(term && annotator))
        throw new UserError(`${place()}: a rating without ${term ? 'an annotator' : 'a term'}.`);
      if (term && annotator) collector.add(unescapeFormula(term), unescapeFormula(annotator), rating, place);
    }
  }
  rows.forEach(collect);
  for await (const batch of batches) plain(batch).forEach(collect);
  if (refused.count > 0) notes.push(`Rows left out for their status, such as ${refused.first}: ${refused.count}.`);
}

async function* batchesOf(file: InputFile, options: LayoutOptions, warn: Warn): AsyncGenerator<TableRow[]> {
  const format = await tableFormatIn(file, options);
  if (format.shape === 'document')
    throw new EmptyFile(file, 'not a table of ratings. Save one as .csv, .tsv or .xlsx.');
  if (format !== WORKBOOK || options.sheet) {
    yield* (await format.load()).read(file, options, warn);
    return;
  }
  const { readNamedSheets, soleSheet } = await import('../tables/xlsx/read-xlsx');
  const sheets = await readNamedSheets(file, options);
  const proposals = sheets.flatMap((sheet) => {
    const layout = sheet.rows.length > 0 && proposeRatings(surveyOf(sheet.rows.slice(0, SAMPLE_ROWS)), new Map());
    return layout && withRole(layout.columns, 'rating').length > 0
      ? [{ sheet, isClear: layout.doubts.length === 0 }]
      : [];
  });
  const clear = proposals.filter(({ isClear }) => isClear);
  const rated = (clear.length > 0 ? clear : proposals).map(({ sheet }) => sheet);
  const sheet = soleSheet(file, rated, 'ratings', 'Name one of them (--sheet).') ?? sheets.at(0);
  const others = sheets.filter((each) => each !== sheet).map(({ name }) => name);
  if (sheet && others.length > 0) warn(`Only the sheet "${sheet.name}" is read, and not ${quotedList(others)}.`);
  for (const note of sheet?.notes ?? []) warn(note);
  yield sheet?.rows ?? [];
}

/** What gives the ratings of a row, by the roles of the columns. */
function cellReader(file: InputFile, { columns }: Layout<RatingRole>, survey: Survey): (row: TableRow) => Cells[] {
  const [terms, annotators, rated] = (['term', 'annotator', 'rating'] as const).map((role) => withRole(columns, role));
  const term = terms.at(0);
  const annotator = annotators.at(0);
  const refuse = (cause: string) => new UserError(`${file.path}: ${cause}`);
  if (rated.length === 0) throw refuse(`no column holds ratings (--rating-column). ${listColumns(survey.names)}`);
  const several = [terms, annotators, term && annotator ? rated : []].find(({ length }) => length > 1);
  if (several) throw refuse(`only one of ${quotedList(several)} can have that role.`);
  if (term && annotator)
    return ({ fields }) => [[cellAt(fields, term), cellAt(fields, annotator), cellAt(fields, rated[0])]];

  const grids = term ? undefined : gridTerms(rated, survey.labelOf);
  const isOwn = term && rated.length === 1 && columnNamed(ratingNames.rating, rated);
  const names = isOwn
    ? [withoutExtension(file.name)]
    : rated.map((name) => grids?.get(name) ?? survey.labelOf(name).replace(new RegExp(`^${RATING_COLUMN}`), ''));
  // Two columns of one name may be two people's, one's second try, or two questions about a term.
  const seen = new Set<string>();
  const twin = names.findIndex((name) => seen.size === seen.add(name.replace(/ \(column \d+\)$/, '')).size);
  if (twin >= 0) throw refuse(`${rated[twin]} has the name of an earlier column. Leave one out (--ignore-column).`);

  if (term) return ({ fields }) => rated.map((name, i) => [cellAt(fields, term), names[i], cellAt(fields, name)]);
  return ({ line, fields }) => {
    const who = annotator ? cellAt(fields, annotator) : `${withoutExtension(file.name)}, line ${line}`;
    return rated.map((name, i) => [names[i], who, cellAt(fields, name)]);
  };
}
