import type { ReadOptions } from './read-options';

export type DateOrder = NonNullable<ReadOptions['dateOrder']>;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)/;
const COMPACT = /^((?:1[5-9]|20)\d\d)(\d\d)(\d\d)(?:T|$)/;
const YEAR = /^(1\d{3}|2[01]\d\d)(?:\.0)?$/;
const MONTH = /^(\d{4})[-/](\d\d?)$|^(\d\d?)[-/.](\d{4})$/;
const TIME_OF_DAY = /\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[+-]\d\d:?\d\d)?/;
export const DAY = 86_400_000;
/** Spreadsheets count days from 30 December 1899. */
export const SPREADSHEET_DAYS_TO_1970 = 25_569;

/**
 * The day, month or year that a value names, as YYYY-MM-DD, YYYY-MM or YYYY, in the time zone it was written in.
 * Without an order, a date such as 01/02/2024 gives `undefined`, like one that cannot be read.
 */
export function parseDate(value: string, order?: DateOrder): string | undefined {
  if (value.length > 80) return undefined;
  if (YEAR.test(value)) return value.slice(0, 4);
  const month = MONTH.exec(value);
  if (month) return calendarMonth(+(month.at(1) ?? month[4]), +(month.at(2) ?? month[3]));
  const yearFirst = YEAR_FIRST.exec(value) ?? COMPACT.exec(value);
  if (yearFirst) return calendarDay(+yearFirst[1], +yearFirst[2], +yearFirst[3]);

  const yearLast = YEAR_LAST.exec(value);
  if (yearLast) {
    const [, first, separator, second, year] = yearLast;
    const dayFirst = calendarDay(fullYear(year), +second, +first);
    const monthFirst = calendarDay(fullYear(year), +first, +second);
    if (order) return order === 'day-first' ? dayFirst : monthFirst;
    if (separator === '.' || dayFirst === monthFirst) return dayFirst ?? monthFirst;
    return dayFirst && monthFirst ? undefined : (dayFirst ?? monthFirst);
  }
  return /^\d+(?:\.\d+)?$/.test(value) ? fromNumber(+value) : fromMonthName(value);
}

export function isAmbiguous(value: string): boolean {
  return parseDate(value) === undefined && parseDate(value, 'day-first') !== undefined;
}

/** The order that some dates of one column show, such as 25/12/2024, if they agree. */
export function orderShownBy(values: string[]): DateOrder | undefined {
  const needs = (order: DateOrder, other: DateOrder) =>
    values.some((value) => parseDate(value, order) && !parseDate(value, other));
  const dayFirst = needs('day-first', 'month-first');
  if (dayFirst === needs('month-first', 'day-first')) return undefined;
  return dayFirst ? 'day-first' : 'month-first';
}

/** A spreadsheet's day number, or Unix time in seconds or milliseconds. Their plausible ranges are far apart. */
function fromNumber(value: number): string | undefined {
  const day = (milliseconds: number) => new Date(milliseconds).toISOString().slice(0, 10);
  if (value >= 1e4 && value < 8e4) return day((value - SPREADSHEET_DAYS_TO_1970) * DAY);
  if (value >= 1e8 && value < 5e9) return day(value * 1000);
  if (value >= 1e11 && value < 5e12) return day(value);
  return undefined;
}

/** "March 2024", "5 March 2024", "Mar 5th, 2024", "05-Mar-24", "Tue Mar 05 14:00:00 +0000 2024". */
function fromMonthName(value: string): string | undefined {
  const date = value.toLowerCase().replace(TIME_OF_DAY, ' ');
  const words = date.match(/[a-z]{3,}/g) ?? [];
  const month = MONTHS.findIndex((name) => words.some((word) => name.startsWith(word))) + 1;
  const numbers: string[] = date.match(/\d+/g) ?? [];
  if (numbers.length === 1 && numbers[0].length === 4) return calendarMonth(+numbers[0], month);
  if (numbers.length !== 2) return undefined;
  const [day, year] = numbers[0].length === 4 ? numbers.toReversed() : numbers;
  return year.length === 2 || year.length === 4 ? calendarDay(fullYear(year), month, +day) : undefined;
}

/** Two digits are read as POSIX reads them: 1969 to 2068. */
function fullYear(year: string): number {
  return year.length === 4 ? +year : +year + (+year < 69 ? 2000 : 1900);
}

const calendarMonth = (year: number, month: number) => calendarDay(year, month, 1)?.slice(0, 7);

function calendarDay(year: number, month: number, day: number): string | undefined {
  const exists = year >= 1000 && month >= 1 && month <= 12 && day >= 1;
  if (!exists || Date.UTC(year, month - 1, day) >= Date.UTC(year, month, 1)) return undefined;
  return `${year}-${month < 10 ? '0' : ''}${month}-${day < 10 ? '0' : ''}${day}`;
}
