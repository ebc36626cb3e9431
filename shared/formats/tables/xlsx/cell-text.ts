import { isDateFormat } from 'numfmt';
import { DAY, SPREADSHEET_DAYS_TO_1970 } from '../dates';
import { elementsOf, type Attributes } from './xml-parts';

/** What the cells of all sheets refer to. */
export interface CellContext {
  strings: string[];
  /** For each style, whether it shows a number as a date or time. */
  isDateStyle: boolean[];
  countsFrom1904: boolean;
}

/** Excel keeps this many digits of a number. */
const DIGITS = 15;
const DAYS_FROM_1900_TO_1904 = 1462;
/** The ids of the date and time formats that a workbook need not spell out, East Asian and Thai ones included. */
const BUILT_IN_DATES = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
];

export function dateStyles(zip: Uint8Array, path: string): boolean[] {
  const elements = elementsOf(zip, path);
  const within = (wanted: string) => elements.filter(({ parent }) => parent === wanted).map((each) => each.attributes);
  const codes = new Map(within('numFmts').map(({ numFmtId, formatCode }) => [Number(numFmtId), formatCode]));
  return within('cellXfs').map(({ numFmtId }) => {
    const id = Number(numFmtId);
    const code = codes.get(id);
    return code ? isDateFormat(code) : BUILT_IN_DATES.some(([first, last]) => id >= first && id <= last);
  });
}

/** Characters that XML cannot hold are stored as `_x000D_`. */
export const unescapeString = (text: string): string =>
  text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** A cell as a CSV file would have it. An error, such as #N/A, is empty. */
export function cellText({ t: type = 'n', s: style = '0' }: Attributes, stored: string, context: CellContext): string {
  if (stored === '' || type === 'e') return '';
  if (type === 's') {
    const text = context.strings.at(Number(stored));
    if (text === undefined) throw new Error(`No shared string ${stored}`);
    return text;
  }
  if (type === 'b') return String(stored === '1' || stored === 'true');
  if (type !== 'n') return stored;
  const number = Number(stored);
  if (!Number.isFinite(number)) return stored;
  if (context.isDateStyle[Number(style)]) {
    const days = number + (context.countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0) - SPREADSHEET_DAYS_TO_1970;
    const date = new Date(Math.round(days * DAY));
    if (!Number.isNaN(date.getTime())) return date.toISOString().replace('T00:00:00.000Z', '');
  }
  // A longer number has lost digits, and is written so that it shows: 1.79E+18.
  const kept = Number(number.toPrecision(DIGITS));
  return Math.abs(kept) >= 10 ** DIGITS ? kept.toExponential().toUpperCase() : String(kept);
}
