import type { Stamp } from '../../stamp';

export type PhraseVerdict = 'accepted' | 'rejected';

export interface PhraseDecision {
  type: 'decide';
  /** The document's fingerprint. */
  fingerprint: number;
  phrase: string;
  verdict: PhraseVerdict;
}

export type ReviewChange = PhraseDecision | { type: 'undo' | 'redo'; target: string };
/** Never changed or removed. */
export type ReviewEvent = Stamp & ReviewChange;
type Decided = Stamp & PhraseDecision;

/** The decisions on one document, by phrase, the latest last. */
export type Verdicts = ReadonlyMap<string, PhraseVerdict>;

export interface Review {
  /** By fingerprint. */
  documents: Map<number, Verdicts>;
  /** What can be undone and redone, the next last. */
  done: Decided[];
  undone: Decided[];
}

/** `log` is in order. */
export function foldReview(log: readonly ReviewEvent[]): Review {
  const done: Decided[] = [];
  const undone: Decided[] = [];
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
  const documents = new Map<number, Map<string, PhraseVerdict>>();
  for (const { fingerprint, phrase, verdict } of done) {
    const verdicts = documents.get(fingerprint) ?? new Map<string, PhraseVerdict>();
    verdicts.delete(phrase);
    documents.set(fingerprint, verdicts.set(phrase, verdict));
  }
  return { documents, done, undone };
}

export const phrasesWith = (verdicts: Verdicts | undefined, verdict: PhraseVerdict): string[] =>
  [...(verdicts ?? [])].filter(([, given]) => given === verdict).map(([phrase]) => phrase);
