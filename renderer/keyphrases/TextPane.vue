<script setup lang="ts">
import { until } from '@vueuse/core';
import { ChevronLeft, ChevronRight, Plus } from 'lucide-vue-next';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { MAX_PHRASE_LENGTH } from '#shared/keyphrases/review/selection';
import { tidy } from '#shared/text/typed-list';
import { useProjects } from '../projects/store';
import AppButton from '../ui/AppButton.vue';
import ContentVeil from '../ui/ContentVeil.vue';
import { formatCount } from '../ui/counts';
import KeyHint from '../ui/KeyHint.vue';
import { useShortcuts } from '../ui/shortcuts';
import MarkedText from './MarkedText.vue';
import { useReview } from './review-store';

/** `done` asks for the keyboard to go back to the phrases. */
const emit = defineEmits<{ turn: [by: number]; done: [] }>();
const projects = useProjects();
const review = useReview();
const field = useTemplateRef<HTMLInputElement>('field');
const typed = ref('');
const occurrence = ref(0);
const occurrences = computed(() => review.current?.starts.length ?? 0);
/** A document opens at its top, and follows the phrases once one is pointed at. */
const following = ref(false);

watch(
  () => review.current?.key,
  (key, before) => {
    occurrence.value = 0;
    following.value = key !== undefined && before !== undefined;
  },
);
watch(
  () => review.document,
  () => (typed.value = ''),
);

function nextOccurrence(by = 1) {
  if (following.value && occurrences.value > 0)
    occurrence.value = (occurrence.value + by + occurrences.value) % occurrences.value;
  following.value = true;
}

let adding = false;
async function add() {
  // Enter may come before the document's phrases have. Turning to another document meanwhile empties the field.
  await until(() => review.rows !== undefined).toBe(true);
  const phrase = tidy(typed.value);
  if (!phrase || adding) return;
  adding = true;
  await review.add(phrase).finally(() => (adding = false));
  typed.value = '';
  getSelection()?.removeAllRanges();
  emit('done');
}

useShortcuts('Text', [
  {
    keys: ['KeyS'],
    label: 'Add the selected words, or type a phrase',
    run: () => (typed.value ? add() : field.value?.focus()),
  },
  { keys: ['KeyO'], label: 'Next occurrence', repeats: true, run: () => nextOccurrence() },
  { keys: ['Shift+KeyO'], label: 'Previous occurrence', repeats: true, run: () => nextOccurrence(-1) },
]);
</script>

<template>
  <section aria-label="Document">
    <div class="row bar">
      <h2 class="grow truncate muted small">
        Document <bdi>{{ review.shown?.id }}</bdi>
      </h2>
      <AppButton
        v-if="occurrences > 1"
        variant="quiet"
        class="small number"
        title="Next occurrence"
        @click="nextOccurrence()"
      >
        Occurrence {{ formatCount(occurrence + 1) }} of {{ formatCount(occurrences) }}
        <KeyHint name="KeyO" aria-hidden="true" />
      </AppButton>
      <AppButton variant="quiet" :icon="ChevronLeft" label="Previous document (←)" @click="emit('turn', -1)" />
      <AppButton variant="quiet" :icon="ChevronRight" label="Next document (→)" @click="emit('turn', 1)" />
    </div>
    <ContentVeil :notice="projects.current?.contentNotice" :subject="`document ${review.document}`" keyed>
      <MarkedText
        v-if="review.shown"
        :key="review.shown.document"
        :shown="review.shown"
        :place="following ? review.current?.starts.at(occurrence) : undefined"
        @select="typed = $event"
      />
    </ContentVeil>
    <form class="row bar" @submit.prevent="add">
      <input
        ref="field"
        v-model="typed"
        class="input grow"
        dir="auto"
        aria-label="Phrase to add"
        placeholder="Select words in the text, or type a phrase"
        :maxlength="MAX_PHRASE_LENGTH"
        @keydown.esc="((typed = ''), emit('done'))"
      />
      <AppButton type="submit" :icon="Plus" :disabled="!typed.trim()">
        Add <KeyHint name="KeyS" aria-hidden="true" />
      </AppButton>
    </form>
  </section>
</template>

<style scoped>
.bar {
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-5);
  border-bottom: 1px solid var(--border);
}

form.bar {
  padding-inline-start: var(--space-3);
  border-top: 1px solid var(--border);
  border-bottom: 0;
}
</style>
