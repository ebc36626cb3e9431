import { computed } from 'vue';
import type { Request } from '#shared/engine/protocol';
import { documentLabels } from '#shared/ratings/gold/study-results';
import { read } from '../db/database';
import { useStudies } from '../rate/store';
import { useAnswer } from '../ui/use-answer';
import { useAnalysis } from './store';

export interface LabelSource {
  /** What a lexicon's `guidedBy` holds once these labels have guided it. */
  key: string;
  name: string;
  labels: Request<'validateDictionary'>['labels'];
}

/** What a lexicon can be checked against: the corpus's columns, and the studies that have coded documents. */
export function useLabelSources() {
  const analysis = useAnalysis();
  const studies = useStudies();
  const { answer: coded, error } = useAnswer(
    'Reading the studies',
    () => studies.all.filter(({ question }) => question?.kind === 'categories' && question.unit === 'document'),
    async (all) => {
      const sources: LabelSource[] = [];
      for (const study of all) {
        const { id, name } = study;
        const byId = [...documentLabels(study, await read('ratingEvents', id), await read('goldEvents', id))];
        if (byId.length > 0) sources.push({ key: `study:${id}`, name: `Study: ${name}`, labels: { name, byId } });
      }
      return sources;
    },
  );
  const sources = computed((): LabelSource[] => [
    ...analysis.columns.map((column) => ({ key: column, name: column, labels: { column } })),
    ...(coded.value ?? []),
  ]);
  return { sources, error, isLoaded: computed(() => coded.value !== undefined) };
}
