import * as Plot from '@observablehq/plot';
import { max, sort } from 'd3-array';
import { clipped, COLORS, marginFor, xAxis } from '../../report/plot-options';
import type { Rates } from './rates';
import { MEASURE_LABELS, ratesHeading } from './tables';

export const MOST_CATEGORIES = 6;
const MOST_BARS = 25;
const BAR_HEIGHT = 24;
const LINE_HEIGHT = 340;
const LABEL_HEIGHT = 14;
const MARGINS = { marginTop: 30, marginBottom: 44 };
const GROUP_LETTERS = 22;

/** Numbers each element of a mark by its datum, so that a click can be traced to it. */
const numbered: Plot.RenderFunction = (index, scales, values, dimensions, context, next) => {
  const group = next?.(index, scales, values, dimensions, context) ?? null;
  Array.from(group?.children ?? []).forEach((element, i) => element.setAttribute('data-datum', String(index[i])));
  return group;
};

/** Bars for the values of a column and lines over time, each with its interval. `data` is what the elements count. */
export function ratePlot(rates: Rates, categories = rates.categories.slice(0, MOST_CATEGORIES), colors = COLORS) {
  const { title, notes } = ratesHeading(rates);
  const largest = new Set(
    sort(rates.groups, ({ documents }) => -documents).slice(0, rates.period ? Infinity : MOST_BARS),
  );
  if (largest.size < rates.groups.length) notes.push(`The plot shows the ${MOST_BARS} largest groups.`);
  if (categories.length < rates.categories.length)
    notes.push(`The plot shows ${categories.length} of ${rates.categories.length} categories.`);
  const data = rates.groups
    .filter((group) => largest.has(group))
    .flatMap(({ label, start = 0, documents, rates: own }) =>
      own
        .filter(({ category }) => categories.includes(category))
        .map(({ category, value, low, high, hits }) => ({
          group: label,
          date: new Date(start),
          category,
          value,
          low,
          high,
          tip: `${label}, ${category}: ${value.toPrecision(3)}${low === null ? '' : ` (${low.toPrecision(3)} to ${high?.toPrecision(3)})`}; ${hits} hits in ${documents} documents`,
        })),
    );
  if (rates.period && (max(data, ({ high }) => high) ?? 0) > ceilingOf(data))
    notes.push('Very wide intervals are cut at the top.');
  const label = MEASURE_LABELS[rates.measure];
  const drawn = rates.period
    ? lines(data, categories, label)
    : bars(data, categories, label, rates.column !== undefined);
  const options: Plot.PlotOptions = { ...MARGINS, ...drawn, color: { domain: categories, range: colors } };
  return { options, data, title, caption: notes.join(' ') };
}

interface Datum {
  group: string;
  date: Date;
  category: string;
  value: number;
  high: number | null;
}

function bars(data: Datum[], categories: string[], label: string, isGrouped: boolean): Plot.PlotOptions {
  const rows = isGrouped ? [...new Set(data.map(({ group }) => group))] : categories;
  const place = isGrouped ? { y: 'group', fx: 'category' } : { y: 'category' };
  const highest = (max(data, ({ value, high }) => high ?? value) ?? 0) || 1;
  const short = (text: string) => (text.length > GROUP_LETTERS ? `${text.slice(0, GROUP_LETTERS - 1)}…` : text);
  return {
    height: MARGINS.marginTop + MARGINS.marginBottom + BAR_HEIGHT * Math.max(rows.length, 2),
    marginLeft: marginFor(rows.map(short)),
    marginRight: 16,
    x: { ...xAxis(label), grid: true, domain: [0, highest], ticks: isGrouped && categories.length > 2 ? 3 : 6 },
    y: { type: 'band', label: null, domain: rows, tickSize: 0, tickFormat: short },
    ...(isGrouped && { fx: { label: null, domain: categories, axis: 'top', padding: 0.12, tickFormat: short } }),
    marks: [
      Plot.barX(data, { ...place, x: 'value', fill: 'category', fillOpacity: 0.8, insetTop: 1, insetBottom: 1 }),
      Plot.ruleY(data, { ...place, x1: 'low', x2: 'high', marker: 'tick' }),
      Plot.ruleX([0]),
      // The whole row takes the click, since a bar may be too short to hit.
      Plot.barX(data, {
        ...place,
        x1: 0,
        x2: highest,
        fill: 'currentColor',
        fillOpacity: 0,
        title: 'tip',
        render: numbered,
      }),
    ],
  };
}

/** A period of few documents has a huge interval, which must not flatten every line. */
function ceilingOf(data: Datum[]): number {
  const peak = max(data, ({ value }) => value) ?? 0;
  return Math.min(max(data, ({ value, high }) => high ?? value) ?? 0, 1.5 * peak) || 1;
}

function lines(data: Datum[], categories: string[], label: string): Plot.PlotOptions {
  const highest = ceilingOf(data);
  const pixelOf = (value: number) => (LINE_HEIGHT - MARGINS.marginTop - MARGINS.marginBottom) * (1 - value / highest);
  // A label stands at the end of its line, or just over the label below if they would overlap.
  let ceiling = Infinity;
  const labels = sort(data.slice(-categories.length), ({ value }) => value).map((end) => {
    ceiling = Math.min(pixelOf(end.value), ceiling - LABEL_HEIGHT);
    const dy = ceiling - pixelOf(end.value);
    return Plot.text([end], {
      x: 'date',
      y: 'value',
      text: () => clipped(end.category),
      fill: 'category',
      textAnchor: 'start',
      dx: 10,
      dy,
    });
  });
  const cut = ({ high }: Datum) => (high === null ? null : Math.min(high, highest));
  const periods = data.filter(({ category }) => category === categories[0]);
  const names = new Map(periods.map(({ date, group }) => [+date, group]));
  const step = Math.ceil(periods.length / 6);
  const isEven =
    periods.length < 3 ||
    +periods[periods.length - 1].date - +periods[0].date <
      1.5 * periods.length * Math.min(...periods.slice(1).map(({ date }, i) => +date - +periods[i].date));
  const ticks = periods.filter((_, i) => i % step === 0).map(({ date }) => date);
  const point = { x: 'date', y: 'value', fill: 'category' };
  return {
    height: LINE_HEIGHT,
    marginLeft: 48,
    marginRight: marginFor(categories),
    x: { type: 'utc', label: null, inset: 12, ...(isEven && { ticks, tickFormat: (date: Date) => names.get(+date) }) },
    y: { label, labelArrow: 'none', grid: true, domain: [0, highest] },
    marks: [
      periods.length > 1
        ? Plot.areaY(data, { x: 'date', y1: 'low', y2: cut, z: 'category', fill: 'category', fillOpacity: 0.12 })
        : Plot.ruleX(data, { x: 'date', y1: 'low', y2: cut, stroke: 'category' }),
      Plot.line(data, { x: 'date', y: 'value', z: 'category', stroke: 'category', strokeWidth: 2 }),
      Plot.dot(data, {
        ...point,
        r: periods.length > 100 ? 1.5 : 3.5,
        stroke: 'currentColor',
        strokeOpacity: 0,
        strokeWidth: 10,
        title: 'tip',
        render: numbered,
      }),
      labels,
    ],
  };
}
