import { useEventListener } from '@vueuse/core';
import { ref, shallowRef } from 'vue';
import { answerSchema } from '#shared/formats/ratings/ratings-file';
import { latestAnswers, newerAnswers, type Answers } from '#shared/ratings/answers';
import type { Packet } from '#shared/ratings/packet';
import type { Answer } from '#shared/ratings/study';
import { sharedCopy } from './shared-copy';

/** A damaged entry costs that one answer, which is asked for again. */
function parseAnswer(json: string | null): Answer | undefined {
  try {
    return json === null ? undefined : answerSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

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

  const copy = sharedCopy(assignmentId);

  /** The copy is a second chance, so a browser may refuse or damage it without harm. */
  function withCopy(work: () => void) {
    try {
      work();
    } catch {
      // The storage still has what this file was given.
    }
  }

  function add(given: Answer[]) {
    const newer = newerAnswers(given, answers.value);
    if (newer.length > 0) answers.value = latestAnswers([...answers.value.values(), ...newer]);
  }

  function store(given: Answer[]) {
    withStorage((storage) => {
      for (const answer of given) storage.setItem(keyOf(answer.place), JSON.stringify(answer));
    });
    add(given);
  }

  /** Takes in what other tabs, and other copies of the file, have stored. */
  function latest(): Answers {
    withStorage((storage) => {
      add(items.flatMap((_, place) => parseAnswer(storage.getItem(keyOf(place))) ?? []));
    });
    withCopy(() => {
      const rows = JSON.parse(copy.read()) as unknown[][];
      const copied = rows.map(([place, rating, time, comment]) =>
        answerSchema.parse({ place, rating, time, comment: comment ?? undefined }),
      );
      store(newerAnswers(copied, answers.value));
    });
    return answers.value;
  }

  latest();
  // Not every browser tells a page that was opened from a file, or one asleep, of a change.
  useEventListener(window, ['storage', 'focus', 'pageshow'], latest);
  withStorage((storage) => {
    storage.setItem(keyOf('trial'), 'trial');
    storage.removeItem(keyOf('trial'));
  });

  function keep(given: Answer[]) {
    store(given);
    withCopy(() =>
      copy.write(
        JSON.stringify(
          Array.from(answers.value.values(), ({ place, rating, time, comment }) => [place, rating, time, comment]),
        ),
      ),
    );
    return Promise.resolve();
  }

  return { answers, forgetful, keep, latest };
}
