import type { InputFile } from '../../files/input-file';
import { limits } from '../../files/limits';
import type { Job } from '../../job';
import { UserError } from '../../user-error';
import { cellAt, columnsOf, listColumns } from '../tables/fields';
import type { ReadOptions } from '../tables/read-options';
import type { TableRow } from '../tables/reader';
import { readTable, type DocumentTable } from './table';

const LISTED_LABELS = 12;

export interface LabelCount {
  label: string;
  count: number;
}

function labelColumn(file: InputFile, { chosen, sample }: DocumentTable): string {
  if (chosen.label !== undefined) return chosen.label;
  throw new UserError(`${file.path}: choose the column that holds the labels. ${listColumns(columnsOf(sample))}`);
}

/** Each label of some files with its number of rows, commonest first. */
export async function countLabels(files: InputFile[], options: ReadOptions, job: Job): Promise<LabelCount[]> {
  const counts = new Map<string, LabelCount>();
  for (const file of files) {
    for await (const [rows, table] of readTable(file, options)) {
      job.signal.throwIfAborted();
      const column = labelColumn(file, table);
      for (const label of rows.map(({ fields }) => cellAt(fields, column))) {
        const entry = counts.get(label.toLowerCase()) ?? { label, count: 0 };
        counts.set(label.toLowerCase(), entry);
        entry.count++;
      }
      if (counts.size > limits.labels)
        throw new UserError(`${file.path}: "${column}" has over ${limits.labels} values, so it holds no labels.`);
    }
  }
  return [...counts.values()].sort((a, b) => b.count - a.count);
}

/** Keeps the rows that have one of some labels, and remembers which labels there were. */
export function labelPicker(file: InputFile, labels: readonly string[]) {
  const wanted = new Set(labels.map((label) => label.toLowerCase()));
  const seen = new Set<string>();
  const quoted = (some: Iterable<string>) =>
    [...some].slice(0, LISTED_LABELS).map((label) => JSON.stringify(label.slice(0, 40)));
  const unseen = () => [...wanted].filter((label) => !seen.has(label));
  return {
    pick(rows: TableRow[], table: DocumentTable): TableRow[] {
      const column = labelColumn(file, table);
      return rows.filter(({ fields }) => {
        const label = cellAt(fields, column).toLowerCase();
        if (seen.size < LISTED_LABELS || wanted.has(label)) seen.add(label);
        return wanted.has(label);
      });
    },
    unseen,
    /** Why nothing was read, if the labels are the reason. */
    whyNone: () =>
      seen.size > 0 && unseen().length === wanted.size
        ? `no row has the label ${quoted(wanted).join(' or ')}. Its labels include ${quoted(seen).join(', ')}.`
        : undefined,
  };
}
