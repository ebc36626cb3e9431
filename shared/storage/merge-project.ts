import { recordsIn, type ProjectRecords } from './project-records';
import { keyOf, type Row } from './row';

/**
 * The rows to write so that a project which is already here gains all that a file of it holds. What is here stays as
 * it is, except that a deleted project comes back and a study gains the annotators and rounds added elsewhere.
 */
export function rowsToMerge(here: readonly Row[], arriving: readonly Row[]): Row[] {
  const known = new Set(here.map(keyOf));
  const sourcesHere = recordsIn(here, 'sources').filter(({ deletedAt }) => deletedAt === undefined);
  const originOf = ({ sourceId, sifted }: ProjectRecords['sources']) => sifted?.from ?? sourceId;
  // The same files, imported on both machines.
  for (const record of recordsIn(arriving, 'sources')) {
    if (sourcesHere.some((own) => originOf(own) === originOf(record))) known.add(keyOf({ table: 'sources', record }));
  }

  const revived = recordsIn(here, 'projects')
    .filter(({ deletedAt }) => deletedAt !== undefined)
    .map((project) => ({ table: 'projects', record: { ...project, deletedAt: undefined } }));

  const studies = new Map(recordsIn(arriving, 'studies').map((study) => [study.id, study]));
  const grown = recordsIn(here, 'studies').flatMap((own) => {
    const other = studies.get(own.id) ?? own;
    const [annotators, assignments] = [
      joined(own.annotators, other.annotators),
      joined(own.assignments, other.assignments),
    ];
    const same = annotators.length === own.annotators.length && assignments.length === own.assignments.length;
    return same ? [] : [{ table: 'studies', record: { ...own, annotators, assignments } }];
  });

  return [...revived, ...grown, ...arriving.filter((row) => !known.has(keyOf(row)))];
}

function joined<Item extends { id: string }>(own: Item[], others: Item[]): Item[] {
  const ids = new Set(own.map(({ id }) => id));
  return [...own, ...others.filter(({ id }) => !ids.has(id))];
}
