import { computed } from 'vue';
import { useProjects } from '../projects/store';
import { useLexicons } from './store';

export const METHOD_WITH_STOP_WORDS = 'la-dske';

/** The options that a method takes from the project. */
export const optionsOf = (method?: string) =>
  method === METHOD_WITH_STOP_WORDS ? { ...useProjects().current?.stopWords } : {};

/** Those of the current lexicon's method. */
export function useMethodOptions() {
  const lexicons = useLexicons();
  return computed(() => optionsOf(lexicons.current?.method));
}
