import { z } from 'zod';
import { statistic, texts } from '../record-parts';

const column = z.object({
  label: z.string(),
  /** `terms` is text from the corpus, `score` a measure from 0 to 1, and `change` the difference of two scores. */
  type: z.enum(['text', 'terms', 'count', 'score', 'change', 'number', 'p', 'seconds']),
});

/** `null` is a value that is undefined or does not apply. */
const cell = z.union([z.string(), z.number(), z.null()]);

const table = z.object({
  /** Unique in its report, and fit for a file name. */
  id: z.string(),
  title: z.string(),
  columns: z.array(column),
  rows: z.array(z.array(cell)),
  /** How to read it: the matching, what precision divides by. */
  notes: texts,
});

const axes = z.object({ id: z.string(), title: z.string(), xLabel: z.string(), yLabel: z.string() });
const point = z.object({ x: z.number(), y: z.number() });
const bar = z.object({ label: z.string(), value: z.number(), low: statistic.optional(), high: statistic.optional() });

const plot = z.discriminatedUnion('kind', [
  axes.extend({
    kind: z.literal('lines'),
    points: z.array(point.extend({ series: z.string() })),
    /** Puts 1 on top. */
    ranks: z.boolean().optional(),
    /** With these, the other series are faint and have no label. */
    highlighted: texts.optional(),
  }),
  axes.extend({ kind: z.literal('bars'), bars: z.array(bar) }),
  axes.extend({ kind: z.literal('points'), points: z.array(point.extend({ label: z.string(), marked: z.boolean() })) }),
]);

/** The gold terms that each method found, best first and spelled alike. `scope` says what the lists cover. */
const found = z.object({ scope: z.string(), lists: z.array(z.object({ name: z.string(), terms: texts })) });

/** What every analysis gives. The screen, the command line and the writers render it without knowing the analysis. */
const findings = z.object({
  tables: z.array(table),
  plots: z.array(plot),
  /** What concerns the whole: an absent seed, a method that could not run. */
  notes: texts,
  found: found.optional(),
  /** Listed terms that nobody has rated, best first, to send to a study. */
  unrated: texts.optional(),
  unratedKeyphrases: z.array(z.object({ document: z.int(), keyphrases: texts })).optional(),
});

/** `digest` is a hash of the tables' cells but the times, by which a rerun is checked. */
export const report = findings.extend({ analysis: z.string(), title: z.string(), digest: z.string() });

export type ReportColumn = z.infer<typeof column>;
type ColumnType = ReportColumn['type'];
export type Cell = z.infer<typeof cell>;
export type Table = z.infer<typeof table>;
export type Plot = z.infer<typeof plot>;
export type Found = z.infer<typeof found>;
export type Findings = z.infer<typeof findings>;
export type Report = z.infer<typeof report>;

export interface AnalysisSummary {
  id: string;
  label: string;
  /** One sentence for someone choosing an analysis. */
  description: string;
  /** Which sort of gold set it needs. */
  subject: 'lexicon' | 'keyphrases';
}

/** A table as it is exported: what its report warns of goes with it. */
export const withWarnings = (table: Table, warnings: readonly string[]): Table => ({
  ...table,
  notes: [...table.notes, ...warnings],
});

export const exportedTables = ({ tables, notes }: Findings): Table[] =>
  tables.map((table) => withWarnings(table, notes));

export type Field<Row> = [label: string, type: ColumnType, cell: (row: Row) => Cell | undefined];

export function tabulate<Row>(
  heading: Pick<Table, 'id' | 'title' | 'notes'>,
  rows: readonly Row[],
  fields: readonly Field<Row>[],
): Table {
  const defined = (cell: Cell = null) => (typeof cell === 'number' && !Number.isFinite(cell) ? null : cell);
  return {
    ...heading,
    columns: fields.map(([label, type]) => ({ label, type })),
    rows: rows.map((row) => fields.map(([, , cell]) => defined(cell(row)))),
  };
}

export const isNumeric = ({ type }: ReportColumn): boolean => type !== 'text' && type !== 'terms';

const NUMBER_FORMATS: Partial<Record<ColumnType, (value: number) => string>> = {
  score: (value) => value.toFixed(3),
  change: (value) => (value >= 0.0005 ? '+' : value <= -0.0005 ? '-' : '') + Math.abs(value).toFixed(3),
  number: (value) => (Math.abs(value) >= 1000 ? value.toFixed(0) : value.toPrecision(3)),
  p: (value) => (value < 0.001 ? '<0.001' : value.toFixed(3)),
  seconds: (value) => value.toFixed(2),
};

/** A cell as people read it. */
export function formatCell(cell: Cell, { type }: ReportColumn): string {
  if (cell === null) return '–';
  return typeof cell === 'number' ? (NUMBER_FORMATS[type] ?? String)(cell) : cell;
}
