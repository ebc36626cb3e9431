import { computed } from 'vue';
import { termsWith } from '#shared/lexicon/editing/fold';
import { MAX_ACCEPTED } from '#shared/lexicon/explanation';
import { useCorpus } from '../../corpus/store';
import { useQueue } from '../../curation/queue-store';
import { useLexicon } from '../../curation/store';
import { call } from '../../engine';
import { stableComputed } from '../../ui/stable-computed';
import { useAnswer } from '../../ui/use-answer';

const LINES = 20;

/** All that the engine can say of the current term. The explanation may have to wait for vectors, so it comes apart. */
export function useEvidence() {
  const corpus = useCorpus();
  const lexicon = useLexicon();
  const queue = useQueue();
  const subject = stableComputed(() =>
    queue.term === undefined || !corpus.contrasted ? undefined : { ...corpus.contrasted, term: queue.term },
  );

  const entries = stableComputed(() => lexicon.entriesFor(queue.term ?? ''));

  const examples = useAnswer(
    'Finding examples',
    () => subject.value && { corpus: subject.value.corpus, term: subject.value.term, entries: entries.value },
    async (sought, controls) => {
      const [concordance, usage] = await Promise.all([
        call('concordance', { ...sought, limit: LINES, order: 'varied' }, controls),
        call('termUsage', sought, controls),
      ]);
      return { ...concordance, usage };
    },
  );
  const reasons = useAnswer(
    'Explaining',
    () => subject.value,
    ({ term, ...contrasted }, controls) => {
      const known = { seeds: lexicon.seeds, accepted: termsWith(lexicon.draft, 'accepted').slice(-MAX_ACCEPTED) };
      return call('explain', { ...contrasted, ...known, terms: [term] }, controls);
    },
  );

  return {
    entries,
    found: examples.answer,
    explanation: computed(() => reasons.answer.value?.[0] ?? undefined),
    error: computed(() => examples.error.value ?? reasons.error.value),
  };
}
