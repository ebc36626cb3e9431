<script setup lang="ts">
import { computed } from 'vue';
import { FIELD_LABELS, MATCHING_LABELS } from '#shared/lexicon/editing/diff';
import { setMatching } from '#shared/lexicon/editing/edits';
import type { Entry } from '#shared/lexicon/editing/entry';
import { matching, MATCHING_FIELDS, type Matching } from '#shared/matcher/matching';
import { useLexicon } from '../../curation/store';
import { fieldOf } from '../../ui/fields';

const DEFAULTS = {
  forms: 'By its spelling, “storm” matches “storms” and “stormed”, and “storms” only itself.',
  letterCase: 'By its spelling, an acronym keeps its capitals and any other term matches in any case.',
  extent: 'By its script, a term matches whole words, or inside words where the script has no spaces.',
};

/** How one entry or many match. */
const { chosen } = defineProps<{ chosen: Entry[] }>();
const lexicon = useLexicon();
const fields = computed(() =>
  MATCHING_FIELDS.map((field) => ({
    field,
    value: chosen.every((entry) => entry[field] === chosen[0][field]) ? chosen[0][field] : '',
  })),
);

async function change(field: keyof Matching, event: Event) {
  const terms = chosen.map(({ term }) => term);
  await lexicon.edit(setMatching(terms, matching.partial().parse({ [field]: fieldOf(event).value })));
}
</script>

<template>
  <div class="matching" role="group" aria-label="How it matches">
    <label v-for="{ field, value } in fields" :key="field" :title="DEFAULTS[field]">
      {{ FIELD_LABELS[field] }}
      <select class="input" :value @change="change(field, $event)">
        <option v-if="value === ''" value="" disabled>Mixed</option>
        <option v-for="(label, id) in MATCHING_LABELS[field]" :key="id" :value="id">{{ label }}</option>
      </select>
    </label>
  </div>
</template>

<style scoped>
.matching {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: var(--space-1) var(--space-3);
}

label {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}
</style>
