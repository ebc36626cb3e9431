<script setup lang="ts">
import type { GoldTerm } from '#shared/ratings/gold/gold-set';
import { TOP_RATING } from '#shared/ratings/sheet';

/** A term's score as a dot on the scale, within its interval and against the threshold. */
defineProps<{ term: GoldTerm; threshold: number }>();
const share = (rating: number) => `${(rating / TOP_RATING) * 100}%`;
</script>

<template>
  <span :class="['grow', 'scale', { gold: term.gold }]" aria-hidden="true">
    <span class="threshold" :style="{ left: share(threshold) }" />
    <template v-if="term.interval && term.score !== null">
      <span
        class="interval"
        :style="{ left: share(term.interval[0]), width: share(term.interval[1] - term.interval[0]) }"
      />
      <span class="score" :style="{ left: share(term.score) }" />
    </template>
  </span>
</template>

<style scoped>
.scale {
  position: relative;
  height: 6px;
  border-radius: 3px;
  background: var(--surface-hover);
}

.scale > * {
  position: absolute;
  inset-block: 0;
  border-radius: inherit;
}

.threshold {
  z-index: 1;
  inset-block: -5px;
  width: 1px;
  background: var(--text-muted);
}

.interval {
  background: var(--border-strong);
}

.gold .interval {
  background: var(--gold);
}

.score {
  inset-block: -1px;
  width: 8px;
  margin-left: -4px;
  border-radius: 50%;
  background: var(--text);
  box-shadow: 0 0 0 1.5px var(--surface);
}
</style>
