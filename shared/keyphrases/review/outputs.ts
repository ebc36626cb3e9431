import { zip } from 'd3-array';
import { bodyStart } from '../../corpus/document';
import { writeCsv } from '../../formats/write-csv';
import { newItem, type Candidates } from '../../ratings/candidates';
import type { StudyDocument, StudyItem } from '../../ratings/study';
import type { ReviewedDocument } from './documents';
import type { PlacedPhrase } from './place-phrases';

/** A document with the phrases that are to leave the screen. `scores` go with a ranked list. */
export interface Gathered extends ReviewedDocument {
  phrases: PlacedPhrase[];
  scores?: number[];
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

/** `method` names the one that ranked the phrases, if one did. */
export function studyCandidates(gathered: readonly Gathered[], origin: string, method?: string): Candidates {
  const documents = plainDocuments(gathered);
  const items = gathered.flatMap(({ title, phrases }, i) =>
    phrases.map(({ phrase, starts, ends, candidate }, place): StudyItem => {
      const body = bodyStart(title);
      const marks = zip(starts, ends)
        .filter(([start]) => start >= body)
        .map(([start, end]): [number, number] => [start - body, end - body]);
      return {
        ...newItem(phrase),
        keyphrase: { documentId: documents[i].id, marks, present: starts.length > 0, candidate },
        ...(method && { ranks: { [method]: place + 1 } }),
      };
    }),
  );
  return { origin, items, documents };
}

/** The form that methods are trained on. */
export const writeKeyphraseLines = (gathered: readonly Gathered[]): string =>
  plainDocuments(gathered)
    .map((document, i) => ({ ...document, keyphrases: gathered[i].phrases.map(({ phrase }) => phrase) }))
    .map((line) => `${JSON.stringify(line)}\n`)
    .join('');

export const writeKeyphraseCsv = (gathered: readonly Gathered[]): string =>
  writeCsv(
    ['id', 'title', 'phrase', 'occurrences', 'rank', 'score'],
    plainDocuments(gathered).flatMap(({ id, title }, i) => {
      const { phrases, scores } = gathered[i];
      return phrases.map(({ phrase, starts }, at) => [
        id,
        title,
        phrase,
        starts.length,
        scores && at + 1,
        scores?.[at],
      ]);
    }),
  );
