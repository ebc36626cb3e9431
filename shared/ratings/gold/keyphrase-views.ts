/**
 * The three gold sets of the DBN keyphrase paper (section 4.2), there called the default, occurrence and candidate
 * datasets. Each is part of the one before, so a method is blamed for less and less that it could not have found.
 */
import { group } from 'd3-array';
import type { StudyDocument } from '../study';
import type { GoldSet } from './gold-set';

export const KEYPHRASE_VIEWS = [
  { id: 'all', label: 'All gold phrases', meaning: 'Every gold phrase, whether the text has it or not.' },
  { id: 'present', label: 'Present in the text', meaning: 'Those that an extractor could have found.' },
  { id: 'candidate', label: 'Among the candidates', meaning: 'Those in the text that were also picked for ranking.' },
] as const;

export type KeyphraseView = (typeof KEYPHRASE_VIEWS)[number]['id'];

export interface DocumentGold extends StudyDocument {
  /** Highest score first. */
  gold: Record<KeyphraseView, string[]>;
  /** Every phrase that has a rating or an adjudication. */
  rated: string[];
}

export function goldByDocument({ terms, documents }: GoldSet): DocumentGold[] {
  const judged = terms.flatMap(({ keyphrase, gold, ratings, adjudication }) =>
    keyphrase && (ratings > 0 || adjudication) ? [{ ...keyphrase, gold }] : [],
  );
  const byDocument = group(judged, ({ documentId }) => documentId);
  const phrases = (some: typeof judged) => some.map(({ phrase }) => phrase);
  return documents.map((document) => {
    const rated = byDocument.get(document.id) ?? [];
    const all = rated.filter(({ gold }) => gold);
    const present = all.filter((each) => each.present);
    const candidate = present.filter((each) => each.candidate);
    return {
      ...document,
      gold: { all: phrases(all), present: phrases(present), candidate: phrases(candidate) },
      rated: phrases(rated),
    };
  });
}
