<script setup lang="ts">
import { computed, watch } from 'vue';
import type { Overlap } from '#shared/ratings/study';

const { annotators, unit } = defineProps<{ annotators: number; unit: string }>();
const overlap = defineModel<Overlap>({ required: true });

const choices = computed((): { value: Overlap; label: string }[] => [
  { value: { kind: 'all' }, label: `Everyone rates every ${unit}` },
  { value: { kind: 'rounds' }, label: `In rounds: ${unit === 'tuple' ? 'one' : 'two'}, then more where in doubt` },
  ...Array.from({ length: Math.max(0, annotators - 1) }, (_, fewer) => ({
    value: { kind: 'balanced' as const, ratings: fewer + 1 },
    label: `${fewer + 1} of the ${annotators} annotators, shared evenly`,
  })),
]);

watch(
  () => annotators,
  (count) => {
    if (overlap.value.kind === 'balanced' && overlap.value.ratings >= count) overlap.value = { kind: 'all' };
  },
);
</script>

<template>
  <label class="field">
    Ratings per {{ unit }}
    <select v-model="overlap" class="input">
      <option v-for="{ value, label } in choices" :key="label" :value>{{ label }}</option>
    </select>
  </label>
</template>
