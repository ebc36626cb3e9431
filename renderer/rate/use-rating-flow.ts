import { computed, ref, shallowRef } from 'vue';
import { TOP_RATING, type StudyItem } from '#shared/ratings/study';
import { meaningOf, type KeyPress } from '#shared/ratings/ten-guard';

interface Sheet {
  items: () => readonly StudyItem[];
  isRated: (item: StudyItem) => boolean;
  /** Says whether the rating is now stored. */
  store: (item: StudyItem, rating: number) => Promise<boolean>;
}

/** An annotator's way through their items. The next term shows only once a rating is stored. */
export function useRatingFlow({ items, isRated, store }: Sheet) {
  function firstUnrated() {
    const index = items().findIndex((item) => !isRated(item));
    return index < 0 ? items().length : index;
  }

  /** One past the last item at the end. Someone who comes back after finishing reviews from the start. */
  const position = ref(firstUnrated() % items().length);
  const item = computed(() => items().at(position.value));
  const canGoForward = computed(() => position.value < firstUnrated());
  const lastStored = shallowRef<{ item: StudyItem; rating: number }>();
  /** The item that got a 1 just before a 0 that may have been meant to make it ten. */
  const doubted = shallowRef<StudyItem>();
  let lastKey: (KeyPress & { item: StudyItem }) | undefined;
  let storing = 0;

  function settleDoubt() {
    lastKey = undefined;
    doubted.value = undefined;
  }

  async function save(target: StudyItem, rating: number) {
    settleDoubt();
    storing++;
    const stored = await store(target, rating);
    storing--;
    if (!stored) return;
    lastStored.value = { item: target, rating };
    position.value = items().indexOf(target) + 1;
  }

  /** While a rating is being stored the next term is not in view, so nothing can be meant for it. */
  async function rate(rating: number) {
    if (item.value && storing === 0) await save(item.value, rating);
  }

  async function makeTen() {
    if (doubted.value) await save(doubted.value, TOP_RATING);
  }

  async function press(rating: number) {
    const key = { rating, time: performance.now() };
    const meaning = meaningOf(key, lastKey);
    if (lastKey && meaning === 'ten') {
      await save(lastKey.item, TOP_RATING);
    } else if (lastKey && meaning === 'unclear') {
      doubted.value = lastKey.item;
      lastKey = undefined;
    } else if (item.value && storing === 0) {
      const saving = save(item.value, rating);
      lastKey = { ...key, item: item.value };
      await saving;
    }
  }

  function step(by: 1 | -1) {
    if (storing > 0 || (by > 0 ? !canGoForward.value : position.value === 0)) return;
    settleDoubt();
    position.value += by;
  }

  return { position, item, canGoForward, lastStored, doubted, rate, press, makeTen, step };
}
