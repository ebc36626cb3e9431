import { recordsIn, type SourceRecord } from './project-records';
import { keyOf, type Row } from './row';

/**
 * The rows to write so that a project which is already here gains all that a file of it holds. What is here stays as
 * it is, except that whatever is deleted here and not deleted in the file comes back, and a study gains the annotators
 * and rounds added elsewhere.
 */
export function rowsToMerge(here: readonly Row[], arriving: readonly Row[]): Row[] {
  const sourcesHere = recordsIn(here, 'sources').filter((record) => !isDeleted({ record }));
  // The same files, imported on both machines or twice on this one.
  const twins = new Set<object>(
    recordsIn(arriving, 'sources').filter((record) => sourcesHere.some((own) => originOf(own) === originOf(record))),
  );
  const own = new Map(here.map((row) => [keyOf(row), row]));
  return arriving.flatMap((row) => {
    if (twins.has(row.record)) return [];
    const mine = own.get(keyOf(row));
    const merged = mine ? mergedRow(mine, row) : row;
    return merged === mine ? [] : [merged];
  });
}

const originOf = ({ sourceId, sifted }: SourceRecord) => sifted?.from ?? sourceId;
const isDeleted = ({ record }: Pick<Row, 'record'>) => 'deletedAt' in record && record.deletedAt !== undefined;

/** `mine` itself, if it lacks nothing. */
function mergedRow(mine: Row, theirs: Row): Row {
  const changes: object[] = [];
  if (isDeleted(mine) && !isDeleted(theirs)) {
    // Only the file is sure to have the texts of a source, as its own record names them.
    if (mine.table === 'sources') return theirs;
    changes.push({ deletedAt: undefined });
  }
  if (mine.table === 'projects') {
    const [own, other] = recordsIn([mine, theirs], 'projects');
    if (other.vectors && !own.vectors) changes.push({ vectors: other.vectors });
  }
  if (mine.table === 'studies') {
    const [own, other] = recordsIn([mine, theirs], 'studies');
    const annotators = joined(own.annotators, other.annotators);
    const assignments = joined(own.assignments, other.assignments);
    if (annotators.length > own.annotators.length) changes.push({ annotators });
    if (assignments.length > own.assignments.length) changes.push({ assignments });
  }
  return changes.length === 0
    ? mine
    : { ...mine, record: changes.reduce<Row['record']>((record, change) => ({ ...record, ...change }), mine.record) };
}

function joined<Item extends { id: string }>(own: Item[], others: Item[]): Item[] {
  const ids = new Set(own.map(({ id }) => id));
  return [...own, ...others.filter(({ id }) => !ids.has(id))];
}
