import { shallowRef, watch } from 'vue';
import { useJob, type JobControls } from './use-job';

/** The answer to a question that keeps changing. An old answer never stands under a new question. */
export function useAnswer<Question, Answer>(
  stage: string,
  question: () => Question | undefined,
  ask: (question: Question, controls: JobControls) => Promise<Answer>,
) {
  const { run, cancel, error, progress } = useJob();
  const answer = shallowRef<Answer>();

  watch(
    question,
    async (asked) => {
      cancel();
      answer.value = error.value = undefined;
      if (asked === undefined) return;
      const found = await run(stage, (controls) => ask(asked, controls));
      if (found !== undefined) answer.value = found;
    },
    { immediate: true },
  );

  return { answer, error, progress };
}
