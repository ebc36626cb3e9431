import { computed } from 'vue';
import { useCorpus } from '../corpus/store';
import { useStudies } from '../rate/store';
import { useAnswer } from '../ui/use-answer';
import { useKeyphraseDecisions } from './decision-store';
import { useKeyphraseGold } from './gold-store';

/** The project's keyphrase gold sets, kept up to date. They are absent while they are being gathered. */
export function useGoldSets() {
  const corpus = useCorpus();
  const decisions = useKeyphraseDecisions();
  const studies = useStudies();
  const gold = useKeyphraseGold();
  const { answer, error } = useAnswer(
    'Gathering the gold sets',
    () => [corpus.corpus, decisions.review, studies.all],
    (_, controls) => gold.list(controls),
  );
  return { sets: answer, error, none: computed(() => answer.value?.length === 0) };
}
