import pLimit from 'p-limit';
import { computed, nextTick, ref, shallowReactive, shallowRef } from 'vue';
import { answerNow, type Answers } from '#shared/ratings/answers';
import { TOP_RATING } from '#shared/ratings/sheet';
import type { Answer } from '#shared/ratings/study';
import { meaningOf, type KeyPress } from '#shared/ratings/ten-guard';
import type { Drafts } from './drafts';

/** Resolves once the answers are stored, and rejects if they could not be. */
export type Keep = (answers: Answer[]) => Promise<void>;

/** An annotator's way through `total` items. The next one shows only once an answer is stored. */
export function useRatingFlow(total: number, answers: () => Answers, keep: Keep, drafts: Drafts) {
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
  /** Whether an answer came while the last was being stored, and so was dropped. */
  const tooEarly = ref(false);
  /** Comments as they are typed, by place. */
  const typed = shallowReactive(new Map<number, string>());
  /** Without a place, the key came too early and rated nothing. */
  let lastKey: (KeyPress & { place?: number }) | undefined;
  let storing = 0;
  /** Each answer follows from the one that was stored before it. */
  const inTurn = pLimit(1);

  const storedComment = (at: number) => (answers().has(at) ? (answers().get(at)?.comment ?? '') : drafts.get(at));
  const commentAt = (at: number) => typed.get(at) ?? storedComment(at);
  const comment = computed(() => commentAt(place.value));
  const answerAt = (at: number, rating: Answer['rating']) =>
    answerNow({ place: at, rating, comment: commentAt(at).trim() || undefined }, answers());
  /** While an answer is being stored the next term is not in view, so nothing can be meant for it. */
  const canRate = () => place.value < total && storing === 0;

  /** Whether a key or a tap can count now. One that cannot is reported. */
  function admit(): boolean {
    tooEarly.value = storing > 0;
    return canRate();
  }

  function settleDoubt() {
    lastKey = doubted.value = undefined;
  }

  async function store(at: number, rating: Answer['rating']) {
    const answer = answerAt(at, rating);
    await keep([answer]);
    drafts.set(at, '');
    // The answers reach the sheet with its next render.
    await nextTick();
    return answer;
  }

  async function save(at: number, rating: Answer['rating']) {
    settleDoubt();
    tooEarly.value = false;
    storing++;
    const answer = await inTurn(() => store(at, rating)).finally(() => storing--);
    lastStored.value = answer;
    place.value = at + 1;
  }

  async function rate(rating: Answer['rating']) {
    if (admit()) await save(place.value, rating);
  }

  async function makeTen() {
    if (doubted.value !== undefined) await save(doubted.value, TOP_RATING);
  }

  async function press(rating: number) {
    const key = { rating, time: performance.now() };
    const previous = lastKey;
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

  /** Stores a comment as it is typed, since a window may close at any moment: with its rating, or else as a draft. */
  async function writeComment(text: string) {
    const at = place.value;
    typed.set(at, text);
    await inTurn(async () => {
      const standing = answers().get(at);
      if (!standing) drafts.set(at, commentAt(at));
      else if (commentAt(at).trim() !== storedComment(at)) await store(at, standing.rating);
    });
  }

  /** Nobody can skip an item, so that a blank always means "not reached yet". */
  function goTo(wanted: number) {
    if (storing > 0 || wanted < 0 || wanted > firstOpen.value) return;
    settleDoubt();
    tooEarly.value = false;
    place.value = wanted;
  }

  return { place, firstOpen, lastStored, doubted, tooEarly, comment, admit, rate, press, makeTen, writeComment, goTo };
}

export type RatingFlow = ReturnType<typeof useRatingFlow>;
