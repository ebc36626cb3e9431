import { computed } from 'vue';
import { useProjects } from '../projects/store';
import { useLexicons } from './store';

export const METHOD_WITH_STOP_WORDS = 'la-dske';

/** The options that the current lexicon's method takes from the project. */
export function useMethodOptions() {
  const [projects, lexicons] = [useProjects(), useLexicons()];
  return computed(() =>
    lexicons.current?.method === METHOD_WITH_STOP_WORDS ? { ...projects.current?.stopWords } : {},
  );
}
