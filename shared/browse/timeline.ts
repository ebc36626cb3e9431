import { rowAt } from '../arrays/rows';
import { stringAt } from '../arrays/string-table';
import type { TextIndex } from '../corpus/corpus-index';
import { derive, type TextContext } from '../corpus/derive';

export interface Period {
  /** "2024-03-09", "2024-03", "2024" or "2020–2024". */
  label: string;
  uses: number;
  /** The size of the text from this period, in tokens. */
  size: number;
}

const MAX_PERIODS = 60;
const DAY_MILLISECONDS = 86_400_000;

/** Numbers the periods of one length, so that neighbours differ by one. */
interface Scale {
  /** The characters of a date that it needs. */
  needs: number;
  numberOf: (date: string) => number;
  label: (period: number) => string;
}

const years = (span: number): Scale => ({
  needs: 4,
  numberOf: (date) => Math.floor(Number(date.slice(0, 4)) / span),
  label: (period) => (span === 1 ? `${period}` : `${period * span}–${(period + 1) * span - 1}`),
});
const SCALES: Scale[] = [
  {
    needs: 10,
    numberOf: (date) => Date.parse(date) / DAY_MILLISECONDS,
    label: (day) => new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10),
  },
  {
    needs: 7,
    numberOf: (date) => 12 * Number(date.slice(0, 4)) + Number(date.slice(5, 7)) - 1,
    label: (month) => `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}`,
  },
  ...[1, 5, 10, 50, 200].map(years),
];

/** A term's uses in each period from the first dated document to the last. Empty unless there are two dates. */
export async function timeline(context: TextContext, places: Uint32Array): Promise<Period[]> {
  const { periods, periodOfDocument } = await derive(context, ['periods'], ({ corpus }) => divideTime(corpus));
  const counted = periods.map((period) => ({ ...period }));
  if (periods.length === 0) return counted;
  for (const place of places) {
    const period = periodOfDocument[rowAt(context.corpus.documents.starts, place)];
    if (period >= 0) counted[period].uses++;
  }
  return counted;
}

function divideTime({ documents: { dates, starts } }: TextIndex) {
  const periodOfDocument = new Int8Array(starts.length - 1).fill(-1);
  let first = '';
  let last = '';
  let shortest = Infinity;
  for (let document = 0; document < periodOfDocument.length && dates.bytes.length > 0; document++) {
    const date = stringAt(dates, document);
    if (date && (!first || date < first)) first = date;
    if (date > last) last = date;
    if (date) shortest = Math.min(shortest, date.length);
  }
  const scale = SCALES.find(
    ({ needs, numberOf }) => needs <= shortest && numberOf(last) - numberOf(first) < MAX_PERIODS,
  );
  if (first === last || !scale) return { periods: [], periodOfDocument };

  const origin = scale.numberOf(first);
  const periods: Period[] = Array.from({ length: scale.numberOf(last) - origin + 1 }, (_, i) => ({
    label: scale.label(origin + i),
    uses: 0,
    size: 0,
  }));
  for (let document = 0; document < periodOfDocument.length; document++) {
    const date = stringAt(dates, document);
    if (!date) continue;
    periodOfDocument[document] = scale.numberOf(date) - origin;
    periods[periodOfDocument[document]].size += starts[document + 1] - starts[document];
  }
  return { periods, periodOfDocument };
}
