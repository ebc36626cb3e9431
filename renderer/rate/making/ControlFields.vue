<script setup lang="ts">
import type { Controls } from '#shared/ratings/candidates';

const LISTS: { role: keyof Controls; label: string }[] = [
  { role: 'practice', label: 'Practice items' },
  { role: 'high', label: 'Checks that must be above 5' },
  { role: 'low', label: 'Checks that must be below 5' },
];

/** Among keyphrases, a typed term would stand out for having no document. */
defineProps<{ repeatsOnly: boolean }>();
const lists = defineModel<Record<keyof Controls, string>>('lists', { required: true });
const repeatShare = defineModel<number>('repeatShare', { required: true });
</script>

<template>
  <details>
    <summary>{{ repeatsOnly ? 'Hidden repeats' : 'Practice, checks and hidden repeats' }}</summary>
    <div v-if="!repeatsOnly" class="lists">
      <label v-for="{ role, label } in LISTS" :key="role" class="field">
        {{ label }} <textarea v-model="lists[role]" class="input" dir="auto" rows="2" />
      </label>
      <p class="muted small">
        Practice comes first, and checks hide among the terms. A term named here stays out of the gold set.
      </p>
    </div>
    <label class="row">
      Ask a second time
      <select v-model="repeatShare" class="input">
        <option :value="0">no terms</option>
        <option v-for="percent in [5, 10, 20]" :key="percent" :value="percent / 100">{{ percent }}% of terms</option>
      </select>
      <span class="muted">to see how steady each annotator is</span>
    </label>
  </details>
</template>

<style scoped>
summary {
  font-weight: 500;
  cursor: pointer;
}

details > :not(summary) {
  margin-top: var(--space-3);
}

.lists {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-1) var(--space-4);
}

p {
  grid-column: 1 / -1;
}
</style>
