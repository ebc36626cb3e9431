<script setup lang="ts">
import { ArrowLeft, ArrowRight, CheckCheck } from 'lucide-vue-next';
import { TOP_RATING, type StudyItem } from '#shared/ratings/study';
import AppButton from '../ui/AppButton.vue';
import ContentVeil from '../ui/ContentVeil.vue';
import { formatCount } from '../ui/counts';
import EmptyState from '../ui/EmptyState.vue';
import ExampleText from '../ui/ExampleText.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import ProgressBar from '../ui/ProgressBar.vue';
import { useShortcuts } from '../ui/shortcuts';
import RatingScale from './RatingScale.vue';
import { useRatingFlow } from './use-rating-flow';

/** One annotator's sitting. It knows no store or database: the host keeps each rating, then calls `settle`. */
const { items, ratings } = defineProps<{
  instructions: string;
  /** With one, each term's examples are blurred until they are asked for. */
  contentNotice?: string;
  /** In this annotator's order. */
  items: readonly StudyItem[];
  /** This annotator's stored ratings, by item id. */
  ratings: ReadonlyMap<string, number>;
}>();
const emit = defineEmits<{
  rate: [item: StudyItem, rating: number, settle: (stored: boolean) => void];
  finish: [];
}>();

const { position, item, canGoForward, lastStored, doubted, rate, press, makeTen, step } = useRatingFlow({
  items: () => items,
  isRated: ({ id }) => ratings.has(id),
  store: (target, rating) => new Promise((settle) => emit('rate', target, rating, settle)),
});

const digits = Array.from({ length: 10 }, (_, digit) => [`Digit${digit}`, `Shift+Digit${digit}`, `Numpad${digit}`]);

useShortcuts('Rating', [
  { keys: digits.flat(), hint: '0 – 9', label: 'Rate and go on', run: (key) => press(Number(key.at(-1))) },
  { keys: ['KeyT', 'NumpadAdd'], label: 'Rate 10 (or type 1, 0)', run: () => press(TOP_RATING) },
  {
    keys: ['ArrowLeft', 'Backspace'],
    label: 'Previous term',
    repeats: true,
    run: () => step(-1),
  },
  {
    keys: ['ArrowRight'],
    label: 'Next term',
    repeats: true,
    run: () => step(1),
  },
]);
</script>

<template>
  <section class="sheet" aria-label="Rating">
    <div class="row progress">
      <ProgressBar class="grow" label="Terms rated" :fraction="ratings.size / items.length" />
      <span class="muted small number">{{ formatCount(ratings.size) }} of {{ formatCount(items.length) }} rated</span>
    </div>

    <template v-if="item">
      <header>
        <p class="muted" dir="auto">{{ instructions }}</p>
        <h2 dir="auto" aria-live="polite">{{ item.term }}</h2>
      </header>
      <ContentVeil :notice="contentNotice" :subject="item.id" keyed>
        <ul :key="item.id" class="examples" tabindex="0" aria-label="Examples">
          <li v-for="(example, index) in item.examples" :key="index"><ExampleText :example /></li>
          <li v-if="item.examples.length === 0" class="muted">The corpus has no sentence with this term.</li>
        </ul>
      </ContentVeil>
    </template>
    <EmptyState v-else :icon="CheckCheck" title="All terms are rated">
      Thank you. Your ratings are saved, and you can still go back and change any of them.
      <template #actions><AppButton variant="primary" @click="emit('finish')">Finish</AppButton></template>
    </EmptyState>

    <InlineNotice v-if="doubted" tone="warning">
      You typed 1, then 0. Did you mean 10 for “<bdi>{{ doubted.term }}</bdi
      >”?
      <template v-if="item"
        >To rate “<bdi>{{ item.term }}</bdi
        >” 0, press 0 again.</template
      >
      <template #actions><AppButton @click="makeTen">Make it 10</AppButton></template>
    </InlineNotice>
    <RatingScale v-if="item" :rating="ratings.get(item.id)" @rate="rate" />

    <footer class="row">
      <AppButton variant="quiet" :icon="ArrowLeft" :disabled="position === 0" @click="step(-1)">Back</AppButton>
      <p class="grow truncate muted" role="status">
        <template v-if="lastStored"
          >Saved {{ lastStored.rating }} for “<bdi>{{ lastStored.item.term }}</bdi
          >”</template
        >
      </p>
      <AppButton variant="quiet" :disabled="!canGoForward" @click="step(1)"
        >Next<ArrowRight aria-hidden="true"
      /></AppButton>
    </footer>
  </section>
</template>

<style scoped>
.sheet {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-4);
  width: min(800px, 100%);
  min-height: 0;
  max-height: 760px;
  margin-inline: auto;
  padding: var(--space-5) var(--space-5) var(--space-4);
}

.progress {
  gap: var(--space-3);
}

header,
footer {
  text-align: center;
}

h2 {
  font-size: var(--text-display);
  letter-spacing: -0.02em;
  overflow-wrap: anywhere;
}

.examples {
  flex: 1;
  overflow-y: auto;
  padding: var(--space-1) var(--space-5);
  border-radius: var(--radius-lg);
  background: var(--surface-sunken);
  font-size: 0.9375rem;
}

li {
  padding: var(--space-3) 0;
}

li + li {
  border-top: 1px solid var(--border);
}
</style>
