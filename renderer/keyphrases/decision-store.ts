import { defineStore } from 'pinia';
import { computed } from 'vue';
import { foldReview, type PhraseDecision, type ReviewChange } from '#shared/keyphrases/review/decisions';
import { inOrder, nextStamp } from '#shared/stamp';
import { useRecords } from '../db/use-records';
import { curator } from '../frame/preferences';
import { useProjects } from '../projects/store';

/** The phrases that were accepted and rejected in the current project. It shows only what is on the disk. */
export const useKeyphraseDecisions = defineStore('keyphrase decisions', () => {
  const projects = useProjects();
  const { records, put } = useRecords(
    'keyphraseEvents',
    { field: 'projectId', id: () => projects.current?.id },
    inOrder,
  );
  const review = computed(() => foldReview(records.value ?? []));
  let last: Promise<unknown> = Promise.resolve();

  /** Each step waits for the one before, so that an undo follows from it however fast the keys come. */
  function inTurn<Value>(step: (append: (change: ReviewChange) => Promise<void>) => Promise<Value>): Promise<Value> {
    const projectId = projects.current?.id ?? '';
    const append = (change: ReviewChange) =>
      put({ ...nextStamp(curator.value, records.value ?? []), ...change, projectId });
    const result = last.then(() => step(append));
    last = Promise.allSettled([result]);
    return result;
  }

  const decide = ({ fingerprint, phrase, verdict }: Omit<PhraseDecision, 'type'>) =>
    inTurn(async (append) => {
      if (review.value.documents.get(fingerprint)?.get(phrase) === verdict) return;
      await append({ type: 'decide', fingerprint, phrase, verdict });
    });

  /** Undoes or redoes the next decision on one of the documents that are `present`, and gives it. */
  const revisit = (type: 'undo' | 'redo', present: (fingerprints: number[]) => Promise<number[]>) =>
    inTurn(async (append) => {
      const stack = type === 'undo' ? review.value.done : review.value.undone;
      const found = new Set(await present([...new Set(stack.map(({ fingerprint }) => fingerprint))]));
      const decision = stack.findLast(({ fingerprint }) => found.has(fingerprint));
      if (decision) await append({ type, target: decision.id });
      return decision;
    });

  return { ready: computed(() => records.value !== undefined), review, decide, revisit };
});
