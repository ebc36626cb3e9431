import * as Plot from '@observablehq/plot';
import { extent, groups, max, sort } from 'd3-array';
import type { Plot as ReportPlot } from './report';

type Of<Kind> = Extract<ReportPlot, { kind: Kind }>;

/** Each is legible on white and on a dark ground. Lines are labelled too, so colour alone means nothing. */
export const COLORS = ['#5276e0', '#d9730d', '#2f9e6e', '#d6455d', '#9463d9', '#1f9bb5', '#9c6b4e', '#80858f'];
export const MOST_LINES = COLORS.length;
const HEIGHT = 340;
const BAR_HEIGHT = 22;
const LABEL_HEIGHT = 14;
const CHARACTER_WIDTH = 7;
const MAX_LABEL = 40;
const RANK_TICKS = [1, 3, 10, 30, 100, 300, 1000];
/** The share of a plot's width that a label takes, roughly. */
const NEAR = 0.15;
const MARGINS = { marginTop: 30, marginBottom: 44 };

export const xAxis = (label: string) =>
  ({ label, labelAnchor: 'center', labelArrow: 'none', labelOffset: 38 }) as const;
export const clipped = (label: string) => (label.length > MAX_LABEL ? `${label.slice(0, MAX_LABEL - 1)}…` : label);
export const marginFor = (labels: string[]) =>
  20 + CHARACTER_WIDTH * (max(labels, (label) => clipped(label).length) ?? 0);

/** How Observable Plot draws a report's plot, as one SVG element: in the window and on the command line. */
export function plotOptions(plot: ReportPlot): Plot.PlotOptions {
  const options = plot.kind === 'lines' ? lines(plot) : plot.kind === 'bars' ? bars(plot) : points(plot);
  return { ...MARGINS, ...options };
}

function lines({ points: all, xLabel, yLabel, ranks, highlighted }: Of<'lines'>): Plot.PlotOptions {
  const names = highlighted ?? [...new Set(all.map((point) => point.series))];
  const [strong, faint] = [true, false].map((named) => all.filter((point) => names.includes(point.series) === named));
  const series = groups(strong, (point) => point.series);
  const highest = (max(all, ({ y }) => y) ?? 0) || 1;
  const xs = [...new Set(all.map(({ x }) => x))];
  const pixelOf = (y: number) =>
    (HEIGHT - MARGINS.marginTop - MARGINS.marginBottom) *
    (ranks ? Math.log(y) / Math.log(highest + 1) : 1 - y / highest);

  // A label stands at the end of its line, or just under the label above if they would overlap.
  let floor = -Infinity;
  const ends = sort(
    series.map(([, own]) => own[own.length - 1]),
    ({ y }) => pixelOf(y),
  );
  const labels = ends.map((end) => {
    floor = Math.max(pixelOf(end.y), floor + LABEL_HEIGHT);
    const text = () => clipped(end.series);
    return Plot.text([end], {
      x: Math.max(...xs),
      y: 'y',
      text,
      fill: 'series',
      textAnchor: 'start',
      dx: 8,
      dy: floor - pixelOf(end.y),
    });
  });
  return {
    height: HEIGHT,
    marginLeft: 48,
    marginRight: marginFor(names),
    x: {
      ...xAxis(xLabel),
      ticks: xs.length <= 8 ? xs : undefined,
      tickFormat: 'd',
    },
    y: {
      label: yLabel,
      labelArrow: 'none',
      grid: true,
      ...(ranks
        ? {
            type: 'log',
            domain: [highest + 1, 1],
            tickFormat: String,
            ticks: RANK_TICKS.filter((rank) => rank <= highest),
          }
        : { domain: [0, highest] }),
    },
    color: { domain: names, range: COLORS },
    marks: [
      Plot.line(faint, { x: 'x', y: 'y', z: 'series', strokeOpacity: 0.15, strokeWidth: 1 }),
      Plot.line(strong, { x: 'x', y: 'y', z: 'series', stroke: 'series', strokeWidth: 2 }),
      Plot.dot(strong, { x: 'x', y: 'y', fill: 'series', r: 2 }),
      labels,
    ],
  };
}

function bars({ bars: all, xLabel }: Of<'bars'>): Plot.PlotOptions {
  const labels = all.map(({ label }) => label);
  const reach = extent([0, ...all.flatMap(({ value, low = value, high = value }) => [value, low, high])]);
  return {
    height: MARGINS.marginBottom + 8 + BAR_HEIGHT * all.length,
    marginTop: 8,
    marginRight: 28,
    marginLeft: marginFor(labels),
    x: {
      ...xAxis(xLabel),
      grid: true,
      nice: true,
      domain: reach[0] === reach[1] ? [0, 1] : reach,
    },
    y: { label: null, domain: labels, tickSize: 0, tickFormat: clipped },
    marks: [
      Plot.barX(all, { x: 'value', y: 'label', fill: COLORS[0], fillOpacity: 0.75, insetTop: 1, insetBottom: 1 }),
      Plot.ruleY(all, { x1: 'low', x2: 'high', y: 'label', marker: 'tick' }),
      Plot.ruleX([0]),
      // A bar of 0 would look like a missing one.
      Plot.dot(all, {
        filter: ({ value }: (typeof all)[number]) => value === 0,
        x: 'value',
        y: 'label',
        fill: COLORS[0],
      }),
    ],
  };
}

function points({ points: all, xLabel, yLabel }: Of<'points'>): Plot.PlotOptions {
  const height = 1.25 * HEIGHT;
  const inset = 24;
  const [left = 0, right = 0] = extent(all, ({ x }) => x);
  const [bottom = 0, top = 0] = extent(all, ({ y }) => y);
  const span = height - MARGINS.marginTop - MARGINS.marginBottom - 2 * inset;

  // A label stands beside its point, or under the labels of near points that it would overlap.
  const placed: { x: number; pixel: number }[] = [];
  const labels = sort(all, ({ y }) => -y).map((point) => {
    const own = (span * (top - point.y)) / (top - bottom || 1);
    const near = placed.filter(({ x }) => Math.abs(x - point.x) <= NEAR * (right - left));
    const pixel = Math.max(own, ...near.map((other) => other.pixel + LABEL_HEIGHT));
    placed.push({ x: point.x, pixel });
    return Plot.text([point], {
      x: 'x',
      y: 'y',
      text: () => clipped(point.label),
      textAnchor: 'start',
      dx: 8,
      dy: pixel - own,
    });
  });
  const dots = (marked: boolean) => all.filter((point) => point.marked === marked);
  return {
    height,
    marginLeft: 48,
    x: {
      ...xAxis(xLabel),
      insetLeft: inset,
      insetRight: marginFor(all.map(({ label }) => label)),
    },
    y: { label: yLabel, labelArrow: 'none', inset },
    marks: [
      Plot.frame({ strokeOpacity: 0.2 }),
      Plot.dot(dots(false), { x: 'x', y: 'y', fill: COLORS[0], r: 3.5 }),
      Plot.dot(dots(true), { x: 'x', y: 'y', fill: COLORS[1], r: 5, symbol: 'square' }),
      labels,
    ],
  };
}
