import { extent, range, sort } from 'd3-array';
import { top } from '../../arrays/top';
import { groupsIn } from '../../browse/column-values';
import type { TextIndex } from '../../corpus/corpus-index';
import { derive, type TextContext } from '../../corpus/derive';
import { UserError } from '../../user-error';
import type { Period } from './requests';

/** The documents divided by a column or by time. */
export interface Grouping {
  /** In the order of their names, or of time. A period has its first moment. */
  groups: { label: string; start?: number }[];
  /** Each document's place in `groups`, `NO_GROUP` or `SMALL_GROUP`. */
  groupOf: Int32Array;
  period?: Exclude<Period, 'auto'>;
}

/** The cell is empty, or the date is missing or too rough for the period. */
export const NO_GROUP = -1;
/** Its group is not among the `MOST_GROUPS` largest. */
export const SMALL_GROUP = -2;
export const MOST_GROUPS = 1000;
export const WHOLE_CORPUS = 'All documents';

const MOST_PERIODS = 5000;
const FEW_PERIODS = 60;
const DAY = 86_400_000;

export const naturalOrder = (a: string, b: string): number => Number(a) - Number(b) || collator.compare(a, b);
const collator = new Intl.Collator('en', { numeric: true });

interface Scale {
  /** The characters of a date that it needs. */
  needs: number;
  /** The first moment of the period that holds a moment. */
  floor: (date: Date) => number;
  label: (start: string) => string;
  days: number;
}

const months = (span: number) => (date: Date) => {
  const month = Math.floor((12 * date.getUTCFullYear() + date.getUTCMonth()) / span) * span;
  return new Date(0).setUTCFullYear(Math.floor(month / 12), month % 12);
};
const SCALES: Record<Exclude<Period, 'auto'>, Scale> = {
  day: { needs: 10, days: 1, floor: Number, label: (start) => start },
  week: { needs: 10, days: 7, floor: (date) => +date - DAY * ((date.getUTCDay() + 6) % 7), label: (start) => start },
  month: { needs: 7, days: 30, floor: months(1), label: (start) => start.slice(0, 7) },
  quarter: {
    needs: 7,
    days: 91,
    floor: months(3),
    label: (start) => `${start.slice(0, 4)} Q${Math.ceil(Number(start.slice(5, 7)) / 3)}`,
  },
  year: { needs: 4, days: 365, floor: months(12), label: (start) => start.slice(0, 4) },
  decade: { needs: 4, days: 3652, floor: months(120), label: (start) => `${start.slice(0, 4)}s` },
};

export async function groupingOf(
  context: TextContext,
  { column, over }: { column?: string; over?: Period },
): Promise<Grouping> {
  const { corpus } = context;
  if (column !== undefined && over) throw new UserError('Group by a column or over time, not both.');
  if (column !== undefined) return byColumn(corpus, column);
  if (over) return overTime(await derive(context, ['distinct dates'], () => distinctDates(corpus)), over);
  return { groups: [{ label: WHOLE_CORPUS }], groupOf: new Int32Array(corpus.documents.starts.length - 1) };
}

/** The place of a group that the request names. */
export function groupNamed({ groups }: Grouping, label: string): number {
  const place = groups.findIndex((group) => group.label === label);
  if (place < 0) throw new UserError(`No documents are in the group "${label}".`);
  return place;
}

function regrouped(groupOf: Int32Array, places: Int32Array): Int32Array {
  const next = new Int32Array(groupOf.length);
  for (let i = 0; i < next.length; i++) next[i] = groupOf[i] < 0 ? NO_GROUP : places[groupOf[i]];
  return next;
}

function byColumn(corpus: TextIndex, column: string): Grouping {
  const { values, groupOf } = groupsIn(corpus, column);
  const sizes = new Uint32Array(values.length);
  for (const group of groupOf) if (group >= 0) sizes[group]++;
  const kept = top(sizes, MOST_GROUPS).sort((a, b) => naturalOrder(values[a], values[b]));
  const places = new Int32Array(values.length).fill(SMALL_GROUP);
  kept.forEach((value, place) => (places[value] = place));
  return { groups: kept.map((value) => ({ label: values[value] })), groupOf: regrouped(groupOf, places) };
}

/** Dates are told apart by their digits, since decoding a million strings would take most of a second. */
function distinctDates({ documents: { dates, starts } }: TextIndex) {
  const { bytes, offsets } = dates;
  const places = new Map<number, number>();
  const values: string[] = [];
  const dateOf = new Int32Array(starts.length - 1).fill(NO_GROUP);
  for (let document = 0; document < dateOf.length; document++) {
    const end = offsets[document + 1];
    let key = 1;
    for (let at = offsets[document]; at < end; at++) if (bytes[at] >= 48) key = 10 * key + bytes[at] - 48;
    if (key === 1) continue;
    if (!places.has(key))
      places.set(key, values.push(String.fromCharCode(...bytes.subarray(offsets[document], end))) - 1);
    dateOf[document] = places.get(key) ?? NO_GROUP;
  }
  return { values, dateOf };
}

function overTime({ values, dateOf }: ReturnType<typeof distinctDates>, over: Period): Grouping {
  if (values.length === 0)
    throw new UserError('The documents have no dates. Choose a date column when you import them.');
  const dates = values.map((value) => new Date(value));
  const [first = 0, last = 0] = extent(dates, Number);
  const [roughest = 0] = extent(values, ({ length }) => length);
  const fits = ({ needs, days }: Scale) => needs <= roughest && (last - first) / DAY / days < FEW_PERIODS;
  const period =
    over === 'auto'
      ? ((['day', 'week', 'month', 'quarter', 'year'] as const).find((id) => fits(SCALES[id])) ?? 'decade')
      : over;
  const { needs, floor, label } = SCALES[period];
  const startOf = range(values.length).map((i) => (values[i].length >= needs ? floor(dates[i]) : NaN));
  const starts = sort(new Set(startOf.filter(Number.isFinite)));
  if (starts.length === 0)
    throw new UserError(`The documents' dates do not say the ${period}. Choose a longer period.`);
  if (starts.length > MOST_PERIODS)
    throw new UserError(`The documents span too many ${period}s. Choose a longer period.`);
  const placeOf = new Map(starts.map((start, place) => [start, place]));
  return {
    groups: starts.map((start) => ({ label: label(new Date(start).toISOString().slice(0, 10)), start })),
    groupOf: regrouped(
      dateOf,
      Int32Array.from(startOf, (start) => placeOf.get(start) ?? NO_GROUP),
    ),
    period,
  };
}
