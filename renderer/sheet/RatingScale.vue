<script setup lang="ts">
import { TOP_RATING } from '#shared/ratings/sheet';
import type { Answer, Study } from '#shared/ratings/study';
import KeyHint from '../ui/KeyHint.vue';
import type { Words } from './english';

defineProps<{ rating?: Answer['rating']; labels: Study['scale']; words: Words }>();
defineEmits<{ rate: [rating: Answer['rating']] }>();
const values = Array.from({ length: TOP_RATING + 1 }, (_, value) => value);
</script>

<template>
  <!-- A click leaves no focus on a button, where Enter or Space would give its rating to the next term too. -->
  <div class="scale" role="group" :aria-label="words.scale(labels.low, labels.high)" @mousedown.prevent>
    <p class="row ends muted">
      <span
        ><b>0</b> <bdi>{{ labels.low }}</bdi></span
      >
      <span class="keys small">
        <KeyHint name="0 – 9" dir="ltr" /> {{ words.digitKeys }} <KeyHint name="KeyT" /> {{ words.tenKey }}
      </span>
      <span class="top"
        ><bdi>{{ labels.high }}</bdi> <b>10</b></span
      >
    </p>
    <button
      v-for="value in values"
      :key="value"
      class="number"
      :aria-pressed="value === rating"
      @click="$emit('rate', value)"
    >
      {{ value }}
    </button>
    <button class="unknown" :aria-pressed="rating === null" @click="$emit('rate', null)">
      {{ words.dontKnow }} <KeyHint class="keys" name="KeyD" aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.scale {
  display: grid;
  grid-template-columns: repeat(11, 1fr) auto;
  gap: 6px;
}

.ends {
  grid-column: 1 / -2;
  justify-content: space-between;
}

.ends span {
  display: flex;
  align-items: baseline;
  gap: 6px;
}

button {
  height: 52px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-lg);
  background: var(--surface-raised);
  font-size: 1.125rem;
  font-weight: 500;
  touch-action: manipulation;
}

button:first-of-type {
  grid-column: 1;
}

.unknown {
  margin-inline-start: var(--space-2);
  padding: 0 var(--space-3);
  color: var(--text-muted);
  font-size: var(--text-md);
}

@media (hover: hover) {
  button:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
}

button[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 700;
}

@media (width < 720px) {
  .scale {
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }

  /* Over two rows of buttons the labels are a legend: at the far end, that of 10 would stand over the 5. */
  .ends {
    grid-column: 1 / -1;
    justify-content: center;
    gap: var(--space-5);
  }

  .ends .top {
    flex-direction: row-reverse;
  }

  .unknown {
    margin: 0;
    padding: 0;
    font-size: var(--text-sm);
    line-height: 1.2;
  }

  .scale .keys {
    display: none;
  }
}
</style>
