import { SHEET_LANGUAGES } from '#shared/ratings/sheet';
import { computed, ref, watch } from 'vue';
import type { Wording } from '#shared/ratings/study';
import { useCorpus } from '../corpus/store';
import { useLexicons } from '../curation/store';
import { useProjects } from '../projects/store';
import { WORDS } from '../sheet/words';
import { useStudies } from './store';

/** A new study's wording. What the user has not touched follows the language and the lexicon, which may load late. */
export function useWording(ofKeyphrases: boolean) {
  const projects = useProjects();
  const corpus = useCorpus();
  const lexicons = useLexicons();
  const returnTo = useStudies().current?.returnTo ?? '';
  const wording = ref<Wording>({ instructions: '', scale: { low: '', high: '' }, language: 'en', returnTo });

  watch(
    () => SHEET_LANGUAGES.find((code) => code === corpus.summary?.language),
    (code) => (wording.value.language = code ?? SHEET_LANGUAGES[0]),
    { immediate: true },
  );

  const usual = computed(() => {
    const { instructions, keyphraseInstructions, scale } = WORDS[wording.value.language].defaults;
    const topic = (lexicons.current ?? projects.current)?.name ?? '';
    return { instructions: ofKeyphrases ? keyphraseInstructions : instructions(topic), ...scale };
  });

  watch(
    usual,
    (now, before = { instructions: '', low: '', high: '' }) => {
      const { instructions, scale } = wording.value;
      if (instructions === before.instructions) wording.value.instructions = now.instructions;
      for (const end of ['low', 'high'] as const) if (scale[end] === before[end]) scale[end] = now[end];
    },
    { immediate: true },
  );

  return wording;
}
