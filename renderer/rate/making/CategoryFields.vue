<script setup lang="ts">
import { whenever } from '@vueuse/core';
import { MOST_CANDIDATES } from '#shared/ratings/candidates';
import { UNITS } from '#shared/ratings/sheet';
import { splitPastedList } from '#shared/text/typed-list';
import { useCorpus } from '../../corpus/store';
import { useLexicon } from '../../curation/store';
import NumberField from '../../ui/NumberField.vue';
import type { Coding } from './candidate-choice';
import ReadItems from './ReadItems.vue';

const UNIT_LABELS = { term: 'Terms', hit: 'Hits of the lexicon, each in its sentence', document: 'Documents' };

defineProps<{ termsOnly: boolean }>();
const coding = defineModel<Coding>({ required: true });
const corpus = useCorpus();
const lexicon = useLexicon();

whenever(
  () => lexicon.categories.length > 0,
  () => (coding.value.categories ||= lexicon.categories.map(({ name }) => name).join('\n')),
  { immediate: true },
);
</script>

<template>
  <div class="coding">
    <label class="field">
      Categories, a line each
      <textarea v-model="coding.categories" class="input" dir="auto" rows="4" required />
    </label>
    <div class="stack">
      <label v-if="!termsOnly" class="field">
        What is coded
        <select v-model="coding.unit" class="input">
          <option v-for="unit in UNITS" :key="unit" :value="unit" :disabled="unit !== 'term' && !corpus.corpus">
            {{ UNIT_LABELS[unit] }}
          </option>
        </select>
      </label>
      <label v-if="coding.unit !== 'term'" class="row">
        Sample size <NumberField v-model="coding.size" whole :min="1" :max="MOST_CANDIDATES" required />
      </label>
      <label class="row"><input v-model="coding.several" type="checkbox" />Allow more than one category</label>
    </div>
  </div>
  <ReadItems label="Categories as read" :items="splitPastedList(coding.categories)" />
</template>

<style scoped>
.coding {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: var(--space-4);
}

.stack {
  gap: var(--space-2);
}
</style>
