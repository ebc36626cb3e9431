import { computed } from 'vue';
import { useAnswer } from './use-answer';

/** As `useAnswer`, but the last answer stays until the next comes, so that an edit does not blank the screen. */
export const useLatestAnswer: typeof useAnswer = (stage, question, ask) => {
  const asking = useAnswer(stage, question, ask);
  const { answer, error } = asking;
  return {
    ...asking,
    answer: computed<typeof answer.value>((last) => (error.value ? undefined : (answer.value ?? last))),
  };
};
