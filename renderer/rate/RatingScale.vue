<script setup lang="ts">
import { TOP_RATING } from '#shared/ratings/study';
import { isDoubleClick } from '../ui/double-click';
import KeyHint from '../ui/KeyHint.vue';

defineProps<{ rating?: number }>();
const emit = defineEmits<{ rate: [rating: number] }>();
const values = Array.from({ length: TOP_RATING + 1 }, (_, value) => value);

function choose(value: number, event: MouseEvent) {
  if (!isDoubleClick(event)) emit('rate', value);
}
</script>

<template>
  <div class="field">
    <div class="scale" role="group" aria-label="Your rating, from 0 for not at all to 10 for perfectly">
      <button
        v-for="value in values"
        :key="value"
        class="number"
        :aria-pressed="value === rating"
        @click="choose(value, $event)"
      >
        {{ value }}
      </button>
    </div>
    <div class="row ends muted small">
      <span>Not at all</span>
      <span>Press <KeyHint name="0" /> to <KeyHint name="9" />, or <KeyHint name="KeyT" /> for ten</span>
      <span>Perfectly</span>
    </div>
  </div>
</template>

<style scoped>
.scale {
  display: flex;
  gap: 6px;
}

button {
  flex: 1;
  height: 52px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-lg);
  background: var(--surface-raised);
  font-size: var(--text-lg);
  font-weight: 500;
}

button:hover {
  border-color: var(--accent);
  background: var(--accent-soft);
}

button[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 700;
}

.ends {
  justify-content: space-between;
  margin-top: var(--space-1);
}
</style>
