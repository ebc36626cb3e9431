import pLimit from 'p-limit';
import { defineStore } from 'pinia';
import { foldReview, type PhraseDecision } from '#shared/keyphrases/review/decisions';
import { useEventLog } from '../db/use-event-log';
import { curator } from '../frame/preferences';
import { useProjects } from '../projects/store';

/** The phrases that were accepted and rejected in the current project. It shows only what is on the disk. */
export const useKeyphraseDecisions = defineStore('keyphrase decisions', () => {
  const projects = useProjects();
  const projectId = () => projects.current?.id;
  const { ready, saved: review, append } = useEventLog('keyphraseEvents', projectId, curator, foldReview);
  /** An undo first asks which documents are present, and no later step may overtake it. */
  const inTurn = pLimit(1);

  const decide = ({ fingerprint, phrase, verdict }: PhraseDecision) =>
    inTurn(async (owner) => {
      if (review.value.documents.get(fingerprint)?.get(phrase) === verdict) return;
      await append({ type: 'decide', fingerprint, phrase, verdict }, owner);
    }, projectId());

  /** Undoes or redoes the next decision on one of the documents that are `present`, and gives it. */
  const revisit = (type: 'undo' | 'redo', present: (fingerprints: number[]) => Promise<number[]>) =>
    inTurn(async (owner) => {
      const stack = type === 'undo' ? review.value.done : review.value.undone;
      const found = new Set(await present([...new Set(stack.map(({ fingerprint }) => fingerprint))]));
      const decision = stack.findLast(({ fingerprint }) => found.has(fingerprint));
      if (decision) await append({ type, target: decision.id }, owner);
      return decision;
    }, projectId());

  return { ready, review, decide, revisit };
});
