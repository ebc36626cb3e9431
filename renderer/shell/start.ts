import { until } from '@vueuse/core';
import { useCorpus } from '../corpus/store';
import { useLexicon } from '../curation/store';
import { goTo } from '../frame/navigation';
import { useProjects } from '../projects/store';

const SAMPLE_SEEDS = ['economy', 'jobs', 'wages'];

export async function startProject(name: string, lexiconName?: string): Promise<void> {
  await useProjects().create(name, lexiconName);
  goTo('corpus');
}

/** The import runs on the Corpus screen, which shows its progress and any failure. */
export async function startSample(): Promise<void> {
  const corpus = useCorpus();
  const lexicon = useLexicon();
  await startProject('State of the Union', 'The economy');
  await until(() => lexicon.ready).toBe(true);
  await lexicon.mark(SAMPLE_SEEDS, 'seed');
  if (await corpus.importSample()) goTo('lexicon');
}
