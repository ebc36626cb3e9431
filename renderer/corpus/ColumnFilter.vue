<script setup lang="ts">
import { ref, watch } from 'vue';
import { call } from '../engine';
import { formatCount } from '../ui/counts';
import { fieldOf } from '../ui/fields';
import { useAnswer } from '../ui/use-answer';
import { useCorpus } from './store';

/** Picks one value of one of the corpus's other columns. */
const { columns } = defineProps<{ columns: string[] }>();
const where = defineModel<{ column: string; value: string }>();

const LISTED = 200;
const corpus = useCorpus();
const column = ref('');
const containing = ref('');
const { answer } = useAnswer(
  'Counting',
  () =>
    corpus.corpus && column.value
      ? { corpus: corpus.corpus, column: column.value, containing: containing.value, limit: LISTED }
      : undefined,
  (request, controls) => call('columnValues', request, controls),
);

watch(column, () => (containing.value = ''));
watch([column, containing], () => (where.value = undefined));
watch(
  () => columns.includes(column.value),
  (isThere) => isThere || (column.value = ''),
);

function pick(place: string) {
  const picked = place === '' ? undefined : answer.value?.values.at(Number(place));
  where.value = picked && { column: column.value, value: picked.value };
}
</script>

<template>
  <div class="row filter">
    <select v-model="column" class="input" aria-label="Filter by column">
      <option value="">Filter by…</option>
      <option v-for="name in columns" :key="name" :value="name">{{ name }}</option>
    </select>
    <template v-if="column">
      <input
        v-if="containing || (answer?.total ?? 0) > LISTED"
        v-model="containing"
        class="input"
        dir="auto"
        aria-label="Find a value"
        placeholder="Find a value"
      />
      <select
        class="input"
        aria-label="Value"
        :value="where ? answer?.values.findIndex(({ value }) => value === where?.value) : ''"
        @change="pick(fieldOf($event).value)"
      >
        <option value="">Any</option>
        <option v-for="({ value, documents }, place) in answer?.values" :key="value" :value="place">
          {{ value.slice(0, 80) || '(empty)' }} · {{ formatCount(documents) }}
        </option>
      </select>
    </template>
  </div>
</template>

<style scoped>
.filter {
  margin: var(--space-2) var(--space-4) 0;
}

.input {
  flex: 1;
  min-width: 0;
}
</style>
