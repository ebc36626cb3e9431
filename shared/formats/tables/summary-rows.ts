import { UserError } from '../../user-error';
import { nameKey } from './column-names';

const SUM_OR_MEAN = /^(?:(?:grand)?totals?|sum|means?|averages?|avg|المجموع|الإجمالي|المتوسط):?$/;
const OTHER_SUMMARY = /^(?:median|sd|stdev|min|max|count|n):?$/;
/** A sheet may show a figure to one decimal. */
const ROUNDING = 0.051;

/**
 * Watches the rows of a table for a total or an average at its foot. "Total" and "mean" are words too, so only figures
 * that add up give such a row away. Even those may do so by chance, so the row is refused and never dropped.
 */
export function summaryWatch() {
  const columns: { sum: number; count: number }[] = [];
  let suspect: string | undefined;

  function summarises(value: number | undefined, column: number): boolean {
    const { sum, count } = columns.at(column) ?? { sum: 0, count: 0 };
    if (value === undefined) return true;
    return count > 1 && [sum, sum / count].some((figure) => Math.abs(figure - value) < ROUNDING);
  }

  return {
    see(term: string, values: (number | undefined)[], place: () => string): void {
      const label = nameKey(term);
      if (SUM_OR_MEAN.test(label) && values.some((value) => value !== undefined) && values.every(summarises)) {
        suspect ??= `${place()}: "${term}" seems to sum up the rows above it.`;
        return;
      }
      if (term && !OTHER_SUMMARY.test(label)) suspect = undefined;
      values.forEach((value, i) => {
        const column = (columns[i] ??= { sum: 0, count: 0 });
        column.sum += value ?? 0;
        if (value !== undefined) column.count++;
      });
    },
    end(): void {
      if (suspect) throw new UserError(`${suspect} Delete the row, or move it up if it is a term.`);
    },
  };
}
