import type { Excerpt } from '../browse/excerpt';
import { titled, type Document } from '../document';
import type { Study, StudyDocument, StudyItem } from '../ratings/study';
import { recordsIn } from './project-records';
import { passagesNotIn } from './quoted-passages';
import { union, type Row } from './row';

const sentenceOf = ({ before, match, after }: Excerpt) => before + match + after;
const itemsOf = ({ items, practice, checks }: Study) => [...items, ...practice, ...checks];

/**
 * A project's rows as they may leave the machine: without the warnings of imports, which name files that were not
 * imported, and without removed sources and all that studies quote of them. `documents` are those that remain.
 */
export async function exportedRows(rows: readonly Row[], documents: AsyncIterable<Document>): Promise<Row[]> {
  const sources = recordsIn(rows, 'sources');
  const removed = new Set<object>(sources.filter(({ deletedAt }) => deletedAt !== undefined));
  const quiet = sources
    .filter((source) => !removed.has(source))
    .map((source) => ({ table: 'sources', record: { ...source, warnings: [] } }));
  const kept = rows.filter(({ record }) => !removed.has(record));
  return union(kept, quiet, removed.size > 0 ? await withoutStrayText(rows, documents) : []);
}

/** The studies and frozen gold sets, with only the text that one of `documents` holds. */
async function withoutStrayText(rows: readonly Row[], documents: AsyncIterable<Document>): Promise<Row[]> {
  const studies = recordsIn(rows, 'studies');
  const freezes = recordsIn(rows, 'goldEvents').filter((event) => event.kind === 'freeze');
  async function* texts() {
    for await (const document of documents) yield titled(document);
  }
  const stray = await passagesNotIn(
    [
      ...[...studies, ...freezes.map(({ set }) => set)].flatMap((each) => each.documents.map(titled)),
      ...studies.flatMap(itemsOf).flatMap(({ examples }) => examples.map(sentenceOf)),
    ],
    texts(),
  );
  const isStray = (document: StudyDocument) => stray.has(titled(document));
  const blanked = (own: StudyDocument[]) =>
    own.map((each) => (isStray(each) ? { ...each, title: '', text: '' } : each));

  function studyRow(study: Study): Row {
    const blank = new Set(study.documents.filter(isStray).map(({ id }) => id));
    const cleared = <Item extends StudyItem>(items: Item[]) =>
      items.map((item) => ({
        ...item,
        examples: item.examples.filter((example) => !stray.has(sentenceOf(example))),
        ...(item.keyphrase && blank.has(item.keyphrase.documentId) && { keyphrase: { ...item.keyphrase, marks: [] } }),
      }));
    const record: Study = {
      ...study,
      items: cleared(study.items),
      practice: cleared(study.practice),
      checks: cleared(study.checks),
      documents: blanked(study.documents),
    };
    return { table: 'studies', record };
  }

  return [
    ...studies.map(studyRow),
    ...freezes.map((event) => ({
      table: 'goldEvents',
      record: { ...event, set: { ...event.set, documents: blanked(event.set.documents) } },
    })),
  ];
}
