import { BEYOND_CHANCE, evidenceOfFigure, namesFigure } from '../../layout/figures';

export interface NumberColumn {
  name: string;
  values: (number | undefined)[];
  /** Whether it stands to the left of the terms. */
  isBeforeTerms: boolean;
}

/** Why a column is no annotator's, and whether that is certain. */
type Finding = { reason: string; isSure: boolean } | undefined;

const ABOUT_TERMS = /^(?:id|no\.?|#|index|rank|count|frequency|score|low|high|ratings|column 1)$/i;
/** Testing every column against all before it would take minutes at thousands of columns, and figures come last. */
const LAST_COLUMNS = 12;

const filled = ({ values }: NumberColumn) => values.filter((value) => value !== undefined);
const countsRows = ({ values }: NumberColumn) => values.every((value, i) => value === (values[0] === 0 ? i : i + 1));
/** People give whole and half points. */
const isMeasured = (column: NumberColumn) =>
  2 * filled(column).filter((value) => !Number.isInteger(2 * value)).length > filled(column).length;

/** What is found against each column of numbers in a table with a row for each term. */
export function judgeAnnotators(columns: readonly NumberColumn[]): Map<string, Finding> {
  const findings = new Map<string, Finding>();
  const isNamed = ({ name }: NumberColumn) => namesFigure(name) || ABOUT_TERMS.test(name);
  const hasWholePoints = columns.some((column) => !isNamed(column) && !isMeasured(column));
  const hasRatingsAfter = columns.some((column) => !column.isBeforeTerms && !isNamed(column));
  let followsFigure = false;

  function judge(column: NumberColumn, place: number): Finding {
    if (countsRows(column) && (column.isBeforeTerms || isNamed(column) || column.values.length > BEYOND_CHANCE)) {
      return { reason: 'row numbers', isSure: column.isBeforeTerms || isNamed(column) };
    }
    const isSuspect = isNamed(column) || followsFigure;
    if (isSuspect || place >= columns.length - LAST_COLUMNS) {
      const others = columns
        .slice(0, isNamed(column) && place < 2 ? undefined : place)
        .filter((other) => !isNamed(other) && !findings.get(other.name));
      const inputs = column.values.map((_, row) => others.map(({ values }) => values[row]));
      const evidence = evidenceOfFigure(column.values, inputs, isSuspect);
      if (evidence >= (isSuspect ? 0 : BEYOND_CHANCE)) {
        followsFigure = place >= 2;
        return { reason: 'worked out from the ratings', isSure: true };
      }
    }
    if (isNamed(column)) return { reason: 'not named like a person', isSure: false };
    if (column.isBeforeTerms && hasRatingsAfter) return { reason: 'before the terms', isSure: false };
    if (hasWholePoints && isMeasured(column)) return { reason: 'fractions, unlike the ratings', isSure: false };
    return undefined;
  }
  columns.forEach((column, place) => findings.set(column.name, judge(column, place)));
  return findings;
}
