import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Measure, Period, Rule } from '#shared/dictionary/analysis/requests';
import type { Request } from '#shared/engine/protocol';
import { AUTOMATIC } from '#shared/lexicon/editing/entry';
import { entriesWith } from '#shared/lexicon/editing/fold';
import { useCorpus } from '../corpus/store';
import { useLexicon, useLexicons } from '../curation/store';

export type View = 'rates' | 'documents' | 'validate';

/** Nearly every document of more words than this has a hit, so their share would say little. */
const LONG_DOCUMENT = 200;

/** The choices on the Analyse screen, which last until another lexicon is opened. */
export const useAnalysis = defineStore('analysis', () => {
  const corpus = useCorpus();
  const lexicons = useLexicons();
  const lexicon = useLexicon();
  const view = ref<View>('rates');
  const countNegated = ref(false);
  const chosenMeasure = ref<Measure>();
  const measure = computed({
    get() {
      const { words = 0, documents = 0 } = corpus.summary ?? {};
      return chosenMeasure.value ?? (words > LONG_DOCUMENT * documents ? 'words' : 'documents');
    },
    set: (chosen) => (chosenMeasure.value = chosen),
  });
  const grouping = shallowRef<{ column?: string; over?: Period }>({});
  const plotted = shallowRef<string[]>();
  /** The `key` of a source of labels. */
  const labels = ref<string>();
  const pairs = shallowRef<NonNullable<Request<'validateDictionary'>['pairs']>>([]);
  const rule = ref<Rule>('most');

  const columns = computed(() => corpus.summary?.columns ?? []);
  /** What every call on this screen takes. Absent while there is nothing to analyse. */
  const counting = computed(() => {
    const entries = lexicon.toMatch;
    if (!corpus.corpus || entries.length === 0) return undefined;
    return { corpus: corpus.corpus, entries, countNegated: countNegated.value };
  });
  const scoring = computed(() => {
    const automatic = entriesWith(lexicon.saved, 'seed', 'accepted').filter(({ author }) => author === AUTOMATIC);
    const vectors = corpus.contrasted?.vectors;
    return counting.value && { ...counting.value, vectors, automatic: automatic.map(({ term }) => term) };
  });

  watch(labels, () => (pairs.value = []), { flush: 'sync' });
  watch(
    () => lexicons.current?.id,
    () => {
      view.value = 'rates';
      rule.value = 'most';
      grouping.value = {};
      plotted.value = labels.value = chosenMeasure.value = undefined;
      pairs.value = [];
    },
  );
  watch(
    () => corpus.summary?.columns,
    (names) => {
      const { column } = grouping.value;
      if (names && column !== undefined && !names.includes(column)) grouping.value = {};
    },
  );

  return { view, countNegated, measure, grouping, plotted, labels, pairs, rule, columns, counting, scoring };
});
