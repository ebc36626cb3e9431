import { computed, ref, shallowReactive, shallowRef } from 'vue';
import { answerNow, type Answers } from '#shared/ratings/answers';
import { TOP_RATING, type Answer } from '#shared/ratings/study';
import { meaningOf, type KeyPress } from '#shared/ratings/ten-guard';

/** Resolves once the answers are stored, and rejects if they could not be. */
export type Keep = (answers: Answer[]) => Promise<void>;

/** An annotator's way through `total` items. The next one shows only once an answer is stored. */
export function useRatingFlow(total: number, answers: () => Answers, keep: Keep) {
  const firstOpen = computed(() => {
    let place = 0;
    for (const given = answers(); given.has(place);) place++;
    return place;
  });
  /** Equal to `total` at the end. */
  const place = ref(firstOpen.value);
  const lastStored = shallowRef<Answer>();
  /** The place that got a 1 just before a 0 that may have been meant to make it ten. */
  const doubted = ref<number>();
  /** Comments as they are typed, by place. Each is stored with its rating. */
  const drafts = shallowReactive(new Map<number, string>());
  /** Without a place, the key came too early and rated nothing. */
  let lastKey: (KeyPress & { place?: number }) | undefined;
  let storing = 0;

  const commentAt = (at: number) => drafts.get(at) ?? answers().get(at)?.comment ?? '';
  const comment = computed({ get: () => commentAt(place.value), set: (text) => drafts.set(place.value, text) });
  const answerAt = (at: number, rating: Answer['rating']) =>
    answerNow({ place: at, rating, comment: commentAt(at).trim() || undefined }, answers());
  /** While an answer is being stored the next term is not in view, so nothing can be meant for it. */
  const canRate = () => place.value < total && storing === 0;

  function settleDoubt() {
    lastKey = doubted.value = undefined;
  }

  async function save(at: number, rating: Answer['rating']) {
    const answer = answerAt(at, rating);
    settleDoubt();
    storing++;
    await keep([answer]).finally(() => storing--);
    lastStored.value = answer;
    place.value = at + 1;
  }

  async function rate(rating: Answer['rating']) {
    if (canRate()) await save(place.value, rating);
  }

  async function makeTen() {
    if (doubted.value !== undefined) await save(doubted.value, TOP_RATING);
  }

  async function press(rating: number) {
    const [key, previous] = [{ rating, time: performance.now() }, lastKey];
    const meaning = meaningOf(key, previous);
    if (meaning === 'rating') {
      const at = canRate() ? place.value : undefined;
      const saving = rate(rating);
      lastKey = { ...key, place: at };
      await saving;
      return;
    }
    lastKey = undefined;
    if (meaning === 'unclear') doubted.value = previous?.place;
    else if (previous?.place !== undefined) await save(previous.place, TOP_RATING);
  }

  /** Stores a changed comment on a term that is already rated. */
  async function keepComment() {
    const standing = answers().get(place.value);
    if (!standing || storing > 0 || comment.value.trim() === (standing.comment ?? '')) return;
    await keep([answerAt(place.value, standing.rating)]);
  }

  /** Nobody can skip an item, so that a blank always means "not reached yet". */
  function goTo(wanted: number) {
    if (storing > 0 || wanted < 0 || wanted > firstOpen.value) return;
    settleDoubt();
    place.value = wanted;
  }

  return { place, firstOpen, lastStored, doubted, comment, rate, press, makeTen, keepComment, goTo };
}
