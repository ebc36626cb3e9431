<script setup lang="ts">
import { computed } from 'vue';
import type { Validation } from '#shared/dictionary/analysis/validate';
import { useAnalysis } from './store';

const { validation } = defineProps<{ validation: Validation }>();
const analysis = useAnalysis();
const paired = computed(() => validation.pairs.filter(({ category }) => category !== null).length);
const startsOpen = paired.value < validation.pairs.length;

function pair(label: string, { target }: Event) {
  if (!(target instanceof HTMLSelectElement)) return;
  analysis.pairs = [
    ...analysis.pairs.filter((each) => each.label !== label),
    { label, category: target.value || null },
  ];
}
</script>

<template>
  <details :open="startsOpen">
    <summary>Labels paired with a category: {{ paired }} of {{ validation.pairs.length }}</summary>
    <div class="pairs">
      <label v-for="{ label, category } in validation.pairs" :key="label" class="field">
        <bdi class="truncate small">{{ label }}</bdi>
        <select
          class="input"
          :aria-label="`Category of ${label}`"
          :value="category ?? ''"
          @change="pair(label, $event)"
        >
          <option value="">No category</option>
          <option v-for="name in validation.names" :key="name" :value="name">{{ name }}</option>
        </select>
      </label>
    </div>
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
}

.pairs {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
  gap: var(--space-2);
  margin-top: var(--space-2);
}
</style>
