import { computed, ref, watch, type Ref } from 'vue';
import { SHEET_LANGUAGES, type Question, type SheetLanguage } from '#shared/ratings/sheet';
import type { Study, Wording } from '#shared/ratings/study';
import { useCorpus } from '../../corpus/store';
import { useLexicons } from '../../curation/store';
import { useProjects } from '../../projects/store';
import { WORDS } from '../../sheet/words';
import { useStudies } from '../store';

function usualWording(language: SheetLanguage, question: Question | undefined, ofKeyphrases: boolean, topic: string) {
  const words = WORDS[language].defaults;
  if (question?.kind === 'best-worst') return { instructions: words.tupleInstructions(topic), ...words.tupleEnds };
  if (question) return { instructions: words.categoryInstructions[question.unit], low: '', high: '' };
  return { instructions: ofKeyphrases ? words.keyphraseInstructions : words.instructions(topic), ...words.scale };
}

/** Whatever the user has not touched follows the usual wording. */
function follow(wording: Ref<Wording>, usual: () => ReturnType<typeof usualWording>): void {
  watch(
    computed(usual),
    (now, before = { instructions: '', low: '', high: '' }) => {
      const { instructions, scale } = wording.value;
      if (instructions === before.instructions) wording.value.instructions = now.instructions;
      for (const end of ['low', 'high'] as const) if (scale[end] === before[end]) scale[end] = now[end];
    },
    { immediate: true },
  );
}

/** A new study's wording. It starts in the language of the corpus, which like the lexicon may load late. */
export function useWording(question: () => Question | undefined, ofKeyphrases: boolean) {
  const projects = useProjects();
  const corpus = useCorpus();
  const lexicons = useLexicons();
  const returnTo = useStudies().current?.returnTo ?? '';
  const wording = ref<Wording>({ instructions: '', scale: { low: '', high: '' }, language: 'en', returnTo });

  watch(
    () => SHEET_LANGUAGES.find((code) => code === (corpus.language ?? corpus.summary?.language)) ?? SHEET_LANGUAGES[0],
    (now, before = SHEET_LANGUAGES[0]) => wording.value.language === before && (wording.value.language = now),
    { immediate: true },
  );
  follow(wording, () =>
    usualWording(wording.value.language, question(), ofKeyphrases, (lexicons.current ?? projects.current)?.name ?? ''),
  );
  return wording;
}

/** The wording of a study that exists. Its topic is the one that its instructions quote, whatever was renamed since. */
export function useRewording({ instructions, scale, language, returnTo, question, documents, name }: Study) {
  const wording = ref<Wording>({ instructions, scale: { ...scale }, language, returnTo });
  const topic = /[“«](.*)[”»]/.exec(instructions)?.[1] ?? name;
  follow(wording, () => usualWording(wording.value.language, question, documents.length > 0, topic));
  return wording;
}
