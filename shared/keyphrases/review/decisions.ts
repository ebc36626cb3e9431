import type { Stamp } from '../../stamp';

export type Verdict = 'accepted' | 'rejected';

export interface PhraseDecision {
  type: 'decide';
  /** That of the document. */
  fingerprint: number;
  phrase: string;
  verdict: Verdict;
}

export type ReviewChange = PhraseDecision | { type: 'undo' | 'redo'; target: string };
/** Never changed or removed. */
export type ReviewEvent = Stamp & ReviewChange;
type Decided = Stamp & PhraseDecision;

/** The decisions on one document, by phrase. */
export type Verdicts = ReadonlyMap<string, Verdict>;

export interface Review {
  /** By fingerprint. */
  documents: Map<number, Verdicts>;
  undoable?: Decided;
  redoable?: Decided;
}

/** `log` is in order. */
export function foldReview(log: readonly ReviewEvent[]): Review {
  const [done, undone]: Decided[][] = [[], []];
  for (const event of log) {
    if (event.type === 'decide') {
      done.push(event);
      undone.length = 0;
    } else {
      const [from, to] = event.type === 'undo' ? [done, undone] : [undone, done];
      const place = from.findLastIndex(({ id }) => id === event.target);
      if (place >= 0) to.push(...from.splice(place, 1));
    }
  }
  const documents = new Map<number, Map<string, Verdict>>();
  for (const { fingerprint, phrase, verdict } of done) {
    documents.set(fingerprint, (documents.get(fingerprint) ?? new Map<string, Verdict>()).set(phrase, verdict));
  }
  return { documents, undoable: done.at(-1), redoable: undone.at(-1) };
}

export const phrasesWith = (verdicts: Verdicts | undefined, verdict: Verdict): string[] =>
  [...(verdicts ?? [])].filter(([, given]) => given === verdict).map(([phrase]) => phrase);

/** A document's own keyphrases without those that were rejected, and then those that were accepted. */
export const amended = (own: readonly string[], verdicts?: Verdicts): string[] => [
  ...new Set([...own.filter((phrase) => verdicts?.get(phrase) !== 'rejected'), ...phrasesWith(verdicts, 'accepted')]),
];
