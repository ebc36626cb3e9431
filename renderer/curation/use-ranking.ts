import { computed, shallowRef, watch, type Ref } from 'vue';
import { spellingsOf } from '#shared/lexicon/editing/entry';
import { entriesWith, spellingsWith } from '#shared/lexicon/editing/fold';
import type { SuggestionFilter } from '#shared/lexicon/filter';
import type { Expansion, Suggestion } from '#shared/lexicon/suggestion';
import { usePretrained } from '../corpus/pretrained-store';
import { useCorpus } from '../corpus/store';
import { call } from '../engine';
import { lexiconView } from '../frame/navigation';
import { stableComputed } from '../ui/stable-computed';
import { useJob, type JobControls } from '../ui/use-job';
import { useMethods } from './methods-store';
import { useLexicon, useLexicons } from './store';

const LIMIT = 300;
const MAX_TERMS_LISTED = 5000;

interface Listener {
  reset: () => void;
  /** `refiltered` if the filter differs from that of the last answer. */
  ranked: (suggestions: Suggestion[], refiltered: boolean) => void;
}

/** Keeps asking the engine for the ranking that fits the corpus, seeds, method, decisions and filter. */
export function useRanking(filter: Ref<SuggestionFilter>, on: Listener) {
  const corpus = useCorpus();
  const lexicons = useLexicons();
  const lexicon = useLexicon();
  const methods = useMethods();
  const pretrained = usePretrained();
  const job = useJob();
  /** The latest answer since the last reset. */
  const expansion = shallowRef<Expansion>();
  let answeredFilter = filter.value;

  const needsSeeds = computed(
    () => lexicon.seeds.length === 0 && !methods.find('lexicon', lexicons.current?.method)?.ignoresSeeds,
  );
  const basis = stableComputed(() => {
    const method = lexicons.current?.method;
    if (!corpus.contrasted || !method) return undefined;
    if (lexiconView.value === 'terms')
      return { corpus: corpus.contrasted.corpus, contrasts: corpus.contrasted.contrasts };
    if (methods.lexicon.length === 0 || needsSeeds.value) return undefined;
    const { order, labels } = lexicons.current;
    return {
      ...corpus.contrasted,
      seeds: lexicon.seeds,
      method,
      options: methods.optionsOf('lexicon', method),
      order,
      labels,
    };
  });
  // From the draft, so that the engine ranks while the disk writes.
  const changing = stableComputed(() => ({
    accepted: spellingsWith(lexicon.draft, 'seed', 'accepted'),
    rejected: spellingsWith(lexicon.draft, 'rejected'),
    categories: lexicon.grown.map(({ name }) => ({
      name,
      terms: entriesWith(lexicon.draft, 'seed', 'accepted')
        .filter(({ categories }) => categories.includes(name))
        .flatMap(spellingsOf),
    })),
    // The engine knows nothing of terms left for later, and still lists them.
    limit: LIMIT + spellingsWith(lexicon.draft, 'later').length,
    filter: filter.value,
  }));

  type Basis = NonNullable<typeof basis.value>;

  function termsRequest({ corpus, contrasts }: Basis) {
    const { accepted, rejected, filter } = changing.value;
    const pastCut = Boolean(filter.search?.trim());
    return { corpus, contrasts, accepted, rejected, filter, grouped: true, pastCut, limit: MAX_TERMS_LISTED };
  }

  /** While the pretrained model reads the corpus, terms are listed, searched and re-ranked without it. */
  async function listUntilRead(from: Basis, controls: JobControls) {
    let isReading = true;
    async function list() {
      const asked = changing.value;
      const askedFilter = filter.value;
      const { terms } = await call('listTerms', { ...termsRequest(from), quick: true }, controls);
      if (!isReading || asked !== changing.value) return;
      on.ranked(terms, askedFilter !== answeredFilter);
      answeredFilter = askedFilter;
    }
    // What fails here fails again in the call that is awaited.
    const stop = watch(changing, () => list().catch(() => undefined));
    try {
      await list();
      await call('listTerms', { ...termsRequest(from), limit: 1 }, controls);
    } finally {
      isReading = false;
      stop();
    }
  }

  async function ask(from: Basis, controls: JobControls) {
    if ('method' in from) return call('expand', { ...from, ...changing.value }, controls);
    const { terms } = await call('listTerms', termsRequest(from), controls);
    return { suggestions: terms, absentSeeds: [], lacksSeeds: false, missedSpellings: [] };
  }

  async function rank() {
    let asked = changing.value;
    let askedFilter = filter.value;
    const from = basis.value;
    if (!from) return;
    const answer = await job.run('Finding suggestions', async (controls) => {
      if (!('method' in from) && pretrained.isThere && !expansion.value) await listUntilRead(from, controls);
      asked = changing.value;
      askedFilter = filter.value;
      return ask(from, controls);
    });
    if (!answer) return;
    expansion.value = answer;
    on.ranked(answer.suggestions, askedFilter !== answeredFilter);
    answeredFilter = askedFilter;
    // Changes made meanwhile share one more call, so that calls never pile up behind fast keys.
    if (changing.value !== asked) await rank();
  }

  watch(
    [() => lexicons.current?.id, basis, () => pretrained.isThere, changing],
    async ([id, now, hasModel], [previousId, before, hadModel]) => {
      if (id !== previousId || now !== before || hasModel !== hadModel) {
        job.cancel();
        job.error.value = expansion.value = undefined;
        on.reset();
      }
      if (!job.progress.value) await rank();
    },
    { immediate: true },
  );

  return { expansion, needsSeeds, progress: job.progress, error: job.error, cancel: job.cancel, rank };
}
