import { computed } from 'vue';
import type { Request } from '#shared/engine/protocol';
import { useAnalysis } from './store';

export interface LabelSource {
  /** What a lexicon's `guidedBy` holds once these labels have guided it. */
  key: string;
  name: string;
  labels: Request<'validateDictionary'>['labels'];
}

/** What a lexicon can be checked against. */
export function useLabelSources() {
  const analysis = useAnalysis();
  return computed((): LabelSource[] =>
    analysis.columns.map((column) => ({ key: column, name: column, labels: { column } })),
  );
}
