import { computed, shallowRef, watch } from 'vue';
import { termsWith } from '#shared/lexicon/editing/fold';
import type { AbsentSeed, Suggestion } from '#shared/lexicon/suggestion';
import { useCorpus } from '../corpus/store';
import { call } from '../engine';
import { useJob } from '../ui/use-job';
import { useLexicon, useLexicons } from './store';

const LIMIT = 500;

/** Keeps asking the engine for the ranking that fits the corpus, seeds, method and decisions. */
export function useRanking(on: { reset: () => void; ranked: (suggestions: Suggestion[]) => void }) {
  const [corpus, lexicons, lexicon] = [useCorpus(), useLexicons(), useLexicon()];
  const job = useJob();
  const absentSeeds = shallowRef<AbsentSeed[]>([]);
  /** Whether there has been an answer since the last reset. */
  const answered = shallowRef(false);

  const basis = computed(() => {
    if (!corpus.corpus || !lexicons.current || lexicon.seeds.length === 0) return undefined;
    const { method } = lexicons.current;
    return { corpus: corpus.corpus, contrasts: corpus.contrasts, seeds: lexicon.seeds, method };
  });
  const basisKey = computed(() => JSON.stringify([lexicons.current?.id, basis.value]));

  async function rank() {
    const { saved } = lexicon;
    if (!basis.value) return;
    const decided = { accepted: termsWith(saved, 'accepted'), rejected: termsWith(saved, 'rejected') };
    const request = { ...basis.value, ...decided, limit: LIMIT };
    const expansion = await job.run('Finding suggestions', (controls) => call('expand', request, controls));
    if (!expansion) return;
    answered.value = true;
    absentSeeds.value = expansion.absentSeeds;
    on.ranked(expansion.suggestions);
    // Decisions made meanwhile share one more call, so that calls never pile up behind fast keys.
    if (lexicon.saved !== saved) await rank();
  }

  watch(
    [basisKey, () => lexicon.saved],
    async ([key], [previousKey]) => {
      if (key !== previousKey) {
        job.cancel();
        job.error.value = undefined;
        answered.value = false;
        absentSeeds.value = [];
        on.reset();
      }
      if (!job.progress.value) await rank();
    },
    { immediate: true },
  );

  return { absentSeeds, answered, progress: job.progress, error: job.error, cancel: job.cancel, rank };
}
