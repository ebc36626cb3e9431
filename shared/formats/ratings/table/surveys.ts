/** What survey tools and crowd platforms add to a table of ratings. */
import { groups } from 'd3-array';
import { nameKey } from '../../tables/column-names';
import { cellAt, columnsOf } from '../../tables/fields';
import type { Fields, TableRow } from '../../tables/reader';

const IMPORT_ID = /^\{"ImportId":/;
/** One row of a grid: "Question [term]" in Google Forms, "Question - term" in Qualtrics. */
const GRID_ROW = /^(.*) \[(?!document \d)(.+)\]$|^(.+) - (.+)$/s;
/** Work that the requester or the platform did not accept. */
const NOT_ACCEPTED = /^(?:rejected|returned|timed[- ]out|survey preview|spam)$/i;

export interface Survey {
  names: string[];
  /** The rows below the header. */
  rows: TableRow[];
  /** What a column was shown as, where the header has only a code for it. */
  labelOf: (name: string) => string;
  /** Whether the tool filled the column in, and not the respondent. */
  isBookkeeping: (name: string) => boolean;
}

/** Qualtrics has three rows of headers: codes, the questions as they were put, and ids. Its workbooks lack the third. */
export function surveyOf(all: TableRow[]): Survey {
  const names = columnsOf(all);
  const ids = all.slice(0, 2).find(({ fields }) => IMPORT_ID.test(cellAt(fields, names[0])));
  const hasLabels = ids ? ids !== all[0] : nameKey(cellAt(all[0].fields, 'ResponseId')) === 'responseid';
  return {
    names,
    rows: all.slice(Number(hasLabels) + Number(Boolean(ids))),
    labelOf: (name) => (hasLabels && cellAt(all[0].fields, name)) || name,
    isBookkeeping: (name) =>
      ids ? !cellAt(ids.fields, name).includes('"QID') : hasLabels ? !/^Q\d/.test(name) : /^timestamp$/i.test(name),
  };
}

/** The term of each column that is a row of a grid, which takes two with the same question. */
export function gridTerms(names: readonly string[], labelOf: Survey['labelOf']): Map<string, string> {
  const parted = names.flatMap((name) => {
    const match = GRID_ROW.exec(labelOf(name));
    return match ? [{ name, question: match.at(1) ?? match[3], term: match.at(2) ?? match[4] }] : [];
  });
  const grids = groups(parted, ({ question }) => question).filter(([, rows]) => rows.length > 1);
  return new Map(grids.flatMap(([, rows]) => rows.map(({ name, term }) => [name, term])));
}

/** Gives the status of a row that is not to count. */
export function refusedStatus(names: readonly string[]): (fields: Fields) => string | undefined {
  const columns = names.filter((name) => /^(?:assignment)?status$/.test(nameKey(name)));
  return (fields) => columns.map((name) => cellAt(fields, name)).find((status) => NOT_ACCEPTED.test(status));
}
