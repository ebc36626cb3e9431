import { cellsOf, columnNamesOf, columnsField, headerWith } from './tagged/kept-columns';
import { zip } from 'd3-array';
import { bodyStart } from '../document';
import type { Written } from '../files/pages';
import { writeCsv } from '../files/write-csv';
import { writeJsonLines } from '../files/write-json-lines';
import type { ReviewedDocument } from '../keyphrases/review/documents';
import type { PlacedPhrase } from '../keyphrases/review/place-phrases';
import type { PhraseRow } from '../keyphrases/review/rows';
import { newItem, type StudyCandidates } from '../ratings/candidates';
import { contactDetailsIn } from '../ratings/contact-details';
import type { StudyDocument, StudyItem } from '../ratings/study';
import type { AnnotatedDocument, Span, TaggedFormat } from './tagged/format';
import { annotationFormats } from './tagged/formats';

/** A document with the phrases that are to leave the screen. */
export interface Gathered extends ReviewedDocument {
  phrases: (PlacedPhrase & Pick<PhraseRow, 'rank' | 'score' | 'verdict'>)[];
}

/** Two sources may use the same id, which a study or a file could not tell apart. */
function plainDocuments(gathered: readonly Gathered[]): StudyDocument[] {
  const taken = new Set<string>();
  return gathered.map(({ id, document, title, text }) => {
    const unique = taken.has(id) ? `${id} (${document + 1})` : id;
    taken.add(unique);
    return { id: unique, title, text: text.slice(bodyStart(title)) };
  });
}

/** A phrase that only a method chose, and that stands only within contact details, would show what packets mask. */
function fitToRate({ text, phrases }: Gathered): Gathered['phrases'] {
  const details = contactDetailsIn(text);
  const isMasked = ([start, end]: number[]) => details.some((detail) => detail.start < end && start < detail.end);
  return phrases.filter(
    ({ rank, verdict, starts, ends }) =>
      rank === undefined || verdict === 'accepted' || starts.length === 0 || !zip(starts, ends).every(isMasked),
  );
}

/** `method` names the one that ranked the phrases, if one did. */
export function studyCandidates(gathered: readonly Gathered[], origin: string, method?: string): StudyCandidates {
  const documents = plainDocuments(gathered);
  const items = gathered.flatMap((document, i) =>
    fitToRate(document).map(({ phrase, starts, ends, candidate, rank }): StudyItem => {
      const body = bodyStart(document.title);
      const marks = zip(starts, ends)
        .filter(([start]) => start >= body)
        .map(([start, end]): [number, number] => [start - body, end - body]);
      return {
        ...newItem(phrase),
        keyphrase: { documentId: documents[i].id, marks, present: starts.length > 0, candidate },
        ...(method && rank !== undefined && { ranks: { [method]: rank } }),
      };
    }),
  );
  return { origin, items, documents };
}

/** The form that methods are trained on. */
export function writeKeyphraseLines(gathered: readonly Gathered[]): string {
  const columns = columnNamesOf(gathered);
  return writeJsonLines(
    plainDocuments(gathered).map((document, i) => ({
      ...document,
      keyphrases: gathered[i].phrases.map(({ phrase }) => phrase),
      columns: columnsField(gathered[i], columns),
    })),
  );
}

export function writeKeyphraseCsv(gathered: readonly Gathered[]): string {
  const columns = columnNamesOf(gathered);
  return writeCsv(
    headerWith(['id', 'title', 'phrase', 'occurrences', 'rank', 'score'], columns),
    plainDocuments(gathered).flatMap(({ id, title }, i) => {
      const cells = cellsOf(gathered[i], columns);
      return gathered[i].phrases.map(({ phrase, starts, rank, score }) => [
        id,
        title,
        phrase,
        starts.length,
        rank,
        score,
        ...cells,
      ]);
    }),
  );
}

const categories = ['KEYPHRASE'];

/** Where phrases overlap, the one that starts first is marked, and then the longest. */
function annotated(gathered: readonly Gathered[]): AnnotatedDocument[] {
  return plainDocuments(gathered).map(({ id }, i) => {
    const { title, text, phrases, columns } = gathered[i];
    const places = phrases.flatMap(({ starts, ends }) => zip(starts, ends));
    const matches: Span[] = [];
    for (const [start, end] of places.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
      if (start >= (matches.at(-1)?.end ?? 0)) matches.push({ start, end, categories });
    }
    const those = (occur: boolean) =>
      phrases.filter(({ starts }) => starts.length > 0 === occur).map(({ phrase }) => phrase);
    return { id, title, text, columns, matches, phrases: { present: those(true), absent: those(false) } };
  });
}

/** Every format in which keyphrases are written. */
export const keyphraseFormats: (Omit<TaggedFormat, 'write'> & { write: (gathered: Gathered[]) => Written })[] = [
  { label: 'JSON Lines', description: 'With the texts, to train on', extension: 'jsonl', write: writeKeyphraseLines },
  { label: 'CSV', description: 'A row for each phrase', extension: 'csv', write: writeKeyphraseCsv },
  ...Object.values(annotationFormats).map((format) => ({
    ...format,
    write: (gathered: Gathered[]) =>
      format.write(annotated(gathered), { categories, columns: columnNamesOf(gathered), isFirst: true, isLast: true }),
  })),
];
