import { z } from 'zod';
import { stamp } from '../../stamp';
import { foldSteps, reversal } from '../../undo';

const decided = stamp.extend({
  type: z.literal('decide'),
  /** The document's fingerprint. */
  fingerprint: z.number(),
  phrase: z.string(),
  verdict: z.enum(['accepted', 'rejected']),
});
export type PhraseDecision = Pick<z.infer<typeof decided>, 'fingerprint' | 'phrase' | 'verdict'>;
export type PhraseVerdict = PhraseDecision['verdict'];

export const reviewEvent = z.discriminatedUnion('type', [decided, reversal]);

/** The decisions on one document, by phrase, the latest last. */
export type Verdicts = ReadonlyMap<string, PhraseVerdict>;

/** The steps of a review, and its verdicts by document. */
export function foldReview(log: readonly z.infer<typeof reviewEvent>[]) {
  const { done, undone } = foldSteps(log, (event) => event.type === 'decide');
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
