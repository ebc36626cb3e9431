import { ref, shallowRef } from 'vue';
import type { Packet } from '#shared/formats/packets/packet';
import { answerSchema } from '#shared/formats/packets/ratings-file';
import { latestAnswers, type Answers } from '#shared/ratings/answers';
import type { Answer } from '#shared/ratings/study';

/** A packet's answers, kept in the browser if it allows that, and otherwise only while the page is open. */
export function useBrowserProgress({ study, assignmentId, items }: Packet) {
  // Pages opened from files may share one storage. An entry for each answer means that two tabs never undo each other.
  const keyOf = (place: number | 'trial') => `lexloom/${study.id}/${assignmentId}/${place}`;
  const answers = shallowRef<Answers>(new Map());
  const forgetful = ref(false);

  function withStorage(work: (storage: Storage) => void) {
    try {
      work(localStorage);
    } catch {
      forgetful.value = true;
    }
  }

  withStorage((storage) => {
    const stored = items.flatMap((_, place) => storage.getItem(keyOf(place)) ?? []);
    answers.value = latestAnswers(stored.map((json) => answerSchema.parse(JSON.parse(json))));
    storage.setItem(keyOf('trial'), 'trial');
    storage.removeItem(keyOf('trial'));
  });

  function keep(given: Answer[]) {
    withStorage((storage) => {
      for (const answer of given) storage.setItem(keyOf(answer.place), JSON.stringify(answer));
    });
    answers.value = latestAnswers([...answers.value.values(), ...given]);
    return Promise.resolve();
  }

  return { answers, forgetful, keep };
}
