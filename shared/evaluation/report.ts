import type { Gold } from '../keyphrases/examples';

/** What every analysis gives. The screen, the command line and the writers render it without knowing the analysis. */
export interface Findings {
  tables: Table[];
  plots: Plot[];
  /** What concerns the whole: an absent seed, a method that could not run. */
  notes: string[];
  found?: Found;
  /** Listed terms that nobody has rated, best first, to send to a study. */
  unrated?: string[];
  unratedKeyphrases?: Gold[];
}

/** The gold terms that each method found, best first and spelled alike, so that any two can be set side by side. */
export interface Found {
  /** What the lists cover, as a table's note would say it. */
  scope: string;
  lists: { name: string; terms: string[] }[];
}

export interface Report extends Findings {
  analysis: string;
  title: string;
  /** A hash of the tables' cells but the times, by which a rerun is checked. */
  digest: string;
}

export interface AnalysisSummary {
  id: string;
  label: string;
  /** One sentence for someone choosing an analysis. */
  description: string;
  /** Which sort of gold set it needs. */
  subject: 'lexicon' | 'keyphrases';
}

/** `terms` is text from the corpus, `score` a measure from 0 to 1, and `change` the difference of two scores. */
export const COLUMN_TYPES = ['text', 'terms', 'count', 'score', 'change', 'number', 'p', 'seconds'] as const;
type ColumnType = (typeof COLUMN_TYPES)[number];

export interface ReportColumn {
  label: string;
  type: ColumnType;
}

/** `null` is a value that is undefined or does not apply. */
export type Cell = string | number | null;

export interface Table {
  /** Unique in its report, and fit for a file name. */
  id: string;
  title: string;
  columns: ReportColumn[];
  rows: Cell[][];
  /** How to read it: the matching, what precision divides by. */
  notes: string[];
}

/** A table as it is exported: what its report warns of goes with it. */
export const withWarnings = (table: Table, warnings: readonly string[]): Table => ({
  ...table,
  notes: [...table.notes, ...warnings],
});

export const exportedTables = ({ tables, notes }: Findings): Table[] =>
  tables.map((table) => withWarnings(table, notes));

interface Axes {
  id: string;
  title: string;
  xLabel: string;
  yLabel: string;
}

export type Plot = Axes &
  (
    | {
        kind: 'lines';
        points: { series: string; x: number; y: number }[];
        /** Puts 1 on top. */
        ranks?: boolean;
        /** With these, the other series are faint and have no label. */
        highlighted?: string[];
      }
    | { kind: 'bars'; bars: { label: string; value: number; low?: number; high?: number }[] }
    | { kind: 'points'; points: { label: string; x: number; y: number; marked: boolean }[] }
  );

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
