/**
 * Proposes the roles of a table of ratings, and the roles give its shape. With terms and annotators it has a row for
 * each rating; with terms alone, a column of ratings for each annotator; and without terms, one for each term.
 */
import { firstRows, type Column, type Doubt, type Layout } from '../../layout/layout';
import { isBlank } from '../../tables/cells';
import { nameKey, RATING_COLUMN, ratingNames } from '../../tables/column-names';
import { parseDate } from '../../tables/dates';
import { cellAt, quotedList } from '../../tables/fields';
import { judgeAnnotators } from './annotator-columns';
import type { RatingRole } from './roles';
import { ratingIn } from './scale';
import { gridTerms, type Survey } from './surveys';

interface Profile extends Column<RatingRole> {
  cells: string[];
  values: (number | undefined)[];
  holds: 'nothing' | 'numbers' | 'dates' | 'text';
  /** Whether its role is still open. */
  isOpen: boolean;
}

/** MTurk puts these before the names that the requester chose. */
const PREFIX = /^(?:Input|Answer)\./;

function profileOf({ rows }: Survey, name: string, given?: Profile['role']): Profile {
  const cells = rows.map(({ fields }) => cellAt(fields, name));
  const values = cells.map(ratingIn).map((value) => (Number.isNaN(value) ? undefined : value));
  const filled = cells.filter((cell) => !isBlank(cell));
  const isNumbers = 2 * values.filter((value) => value !== undefined).length >= filled.length;
  const areDates = () => filled.every((cell) => parseDate(cell, 'day-first') ?? parseDate(cell, 'month-first'));
  const holds = filled.length === 0 ? 'nothing' : isNumbers ? 'numbers' : areDates() ? 'dates' : 'text';
  return { name, cells, values, holds, role: given ?? 'none', isOpen: given === undefined };
}

class Proposal {
  readonly doubts: Doubt[] = [];
  readonly columns: Profile[];
  readonly survey: Survey;

  constructor(survey: Survey, given: ReadonlyMap<string, Profile['role']>) {
    this.survey = survey;
    this.columns = survey.names.map((name) => profileOf(survey, name, given.get(name)));
  }

  having = (role: RatingRole) => this.columns.find((column) => column.role === role);
  open = (...kinds: Profile['holds'][]) => this.columns.filter((each) => each.isOpen && kinds.includes(each.holds));

  /** The one of some columns that has the likeliest name for a role. */
  named(role: RatingRole, among: Profile[]): Profile | undefined {
    const keys = among.map(({ name }) => [name.replace(PREFIX, ''), this.survey.labelOf(name)].map(nameKey));
    const places = ratingNames[role].map((name) => keys.findIndex((own) => own.includes(name)));
    return among[places.find((place) => place >= 0) ?? -1];
  }

  settle(column: Profile | undefined, role: Profile['role'], reason?: string): void {
    if (column) Object.assign(column, { role, reason, isOpen: false });
  }

  doubt(columns: readonly Profile[], what: string, flags: string): void {
    if (columns.length > 0)
      this.doubts.push({ text: `${quotedList(columns.map(({ name }) => name))} ${what}.`, flags });
  }
}

/** Finds the terms and the annotators, or else what the rows stand for. */
function findKeys(table: Proposal): void {
  // Terms may be years or numbers, where the columns beside them leave no other reading.
  const all = table.open('text', 'numbers', 'dates');
  const isLong = table.named('rating', table.open('text', 'numbers', 'nothing')) && all.length <= 3;
  if (!table.having('term')) table.settle(table.named('term', isLong ? all : table.open('text')), 'term');
  // Without a column of terms, numbers under "judge" are the ratings of that word, unless they open the table.
  const numbered = table.open('numbers').filter((each) => table.having('term') ?? each === table.columns[0]);
  if (!table.having('annotator'))
    table.settle(table.named('annotator', [...table.open('text'), ...numbered]), 'annotator');
  const first = table.open('text').at(0);
  if (table.having('term') || !first) return;

  const isForm = table.columns.some(({ name }) => table.survey.isBookkeeping(name)) || gridsOf(table).size > 0;
  if (table.having('annotator')) {
    const repeats = new Set(table.having('annotator')?.cells).size < first.cells.length;
    if (isForm || !repeats) return;
    table.settle(first, 'term');
    table.doubt([first], 'is taken for the terms', '--term-column');
  } else if (!isForm) {
    table.settle(first, 'term');
    if (first.name === 'Column 1') return;
    table.doubt([first], 'may hold the terms or the annotators', '--term-column or --annotator-column');
  }
}

const gridsOf = (table: Proposal) =>
  gridTerms(
    table.open('numbers', 'nothing').map(({ name }) => name),
    table.survey.labelOf,
  );

/** Where terms come again, the annotators are in a column that comes again too, but never with the same term. */
function findAnnotatorsOfRows(table: Proposal, { cells: terms }: Profile): void {
  if (new Set(terms).size === terms.length) return;
  const candidates = table.open('text', 'numbers').filter(({ cells }) => {
    const pairs = new Set(cells.map((cell, i) => `${cell}\n${terms[i]}`));
    return pairs.size === cells.length && new Set(cells).size < cells.length && !cells.includes('');
  });
  table.settle(candidates.at(0), 'annotator');
  if (candidates.length > 1) table.doubt(candidates, 'may each hold the annotators', '--annotator-column');
}

function findRatingsOfTerms(table: Proposal, term: Profile): void {
  const exported = table.open('numbers', 'nothing').filter(({ name }) => name.startsWith(RATING_COLUMN));
  for (const column of exported) table.settle(column, 'rating');
  const named = table.named('rating', table.open('numbers', 'nothing', 'text'));
  const isPlain = named && /rating|تقييم/i.test(named.name);
  if (!table.having('rating') && named && (isPlain || table.having('annotator') || table.open('numbers').length < 2)) {
    table.settle(named, 'rating');
  }
  const single = table.columns.filter(({ role }) => role === 'rating').length === 1 && exported.length === 0;
  if (single && !table.having('annotator')) findAnnotatorsOfRows(table, term);
  const numbers = table.open('numbers');
  if (table.having('rating')) {
    if (named?.role === 'rating' && !table.having('annotator') && numbers.length > 1) {
      table.doubt(numbers, `may be annotators, beside "${named.name}"`, '--rating-column for each column of ratings');
    }
  } else if (table.having('annotator')) {
    table.settle(numbers.at(-1), 'rating');
    if (numbers.length > 1) table.doubt(numbers, 'may each hold the ratings', '--rating-column');
  } else {
    const before = new Set(table.columns.slice(0, table.columns.indexOf(term)));
    const findings = judgeAnnotators(numbers.map((column) => ({ ...column, isBeforeTerms: before.has(column) })));
    for (const column of numbers) {
      const finding = findings.get(column.name);
      table.settle(column, finding ? 'none' : 'rating', finding?.reason);
    }
    const unsure = numbers.filter(({ name }) => findings.get(name)?.isSure === false);
    table.doubt(unsure, 'may be no annotator', '--ignore-column, or --rating-column for each annotator');
  }
}

function findRatingsOfAnnotators(table: Proposal): void {
  if (table.having('rating')) return;
  const grids = gridsOf(table);
  const answers = table.open('numbers').filter(({ name }) => !table.survey.isBookkeeping(name));
  const outside = grids.size > 0 ? answers.filter(({ name }) => !grids.has(name)) : [];
  for (const column of outside) table.settle(column, 'none', 'another question');
  for (const column of table.open('numbers', 'nothing')) {
    const isAnswer = column.holds === 'numbers' && !table.survey.isBookkeeping(column.name);
    if (isAnswer || grids.has(column.name)) table.settle(column, 'rating');
  }
  if (outside.length >= grids.size)
    table.doubt(outside, 'may be terms too', '--ignore-column, or --rating-column for each term');
  if (
    !table.having('annotator') &&
    !table.columns.some(({ name }) => table.survey.isBookkeeping(name)) &&
    grids.size === 0
  ) {
    table.doubt(answers, 'may be terms, with a row for each annotator', '--rating-column for each, or --term-column');
  }
}

export function proposeRatings(survey: Survey, given: ReadonlyMap<string, Profile['role']>): Layout<RatingRole> {
  const table = new Proposal(survey, given);
  const isOpen = !table.having('rating');
  findKeys(table);
  const term = table.having('term');
  if (term) findRatingsOfTerms(table, term);
  else findRatingsOfAnnotators(table);

  if (isOpen && !(term && table.having('annotator'))) {
    const mixed = table
      .open('text')
      .filter(
        ({ name, values }) =>
          !survey.isBookkeeping(name) && 5 * values.filter((value) => value !== undefined).length > values.length,
      );
    table.doubt(mixed, 'has ratings among its text', '--ignore-column, or mend its cells');
  }
  for (const column of table.open('nothing')) table.settle(column, 'none', 'empty');
  const columns = table.columns.map(({ name, role, reason }) => ({ name, role, reason }));
  return { columns, doubts: table.doubts, notes: [], rows: firstRows(survey.rows, columns) };
}
