<script setup lang="ts">
import { difference, intersection, max, range } from 'd3-array';
import { computed, ref } from 'vue';
import { tabulate, type Field, type Found } from '#shared/report/report';
import { formatCount } from '../ui/counts';
import { tableExports } from '../frame/table-exports';
import ReportSection from '../frame/ReportSection.vue';

const TITLE = 'What one found and another missed';
const MOST_SHOWN = 200;

const { found, warnings } = defineProps<{ found: Found; warnings: string[] }>();
const pair = ref([0, 1]);

const parts = computed(() => {
  const [one, other] = pair.value.map((place) => found.lists[place]);
  return [
    { label: `Only ${one.name}`, terms: [...difference(one.terms, other.terms)] },
    { label: 'Both', terms: [...intersection(one.terms, other.terms)] },
    { label: `Only ${other.name}`, terms: [...difference(other.terms, one.terms)] },
  ];
});
const table = computed(() =>
  tabulate(
    { id: 'pair', title: TITLE, notes: [found.scope, ...warnings] },
    range(max(parts.value, ({ terms }) => terms.length) ?? 0),
    parts.value.map(({ label, terms }): Field<number> => [label, 'terms', (i) => terms.at(i) ?? '']),
  ),
);
</script>

<template>
  <ReportSection :title="TITLE" :files="tableExports(table)">
    <div class="row">
      <template v-for="(label, side) in ['One method', 'Another method']" :key="label">
        <span v-if="side > 0" class="muted">against</span>
        <select v-model="pair[side]" class="input" :aria-label="label">
          <option v-for="({ name }, place) in found.lists" :key="name" :value="place">{{ name }}</option>
        </select>
      </template>
    </div>
    <div class="parts">
      <div v-for="({ label, terms }, place) in parts" :key="place" class="field part">
        <h4>
          {{ label }} <span class="muted number">{{ formatCount(terms.length) }}</span>
        </h4>
        <ul :aria-label="label" tabindex="0">
          <li v-for="term in terms.slice(0, MOST_SHOWN)" :key="term" dir="auto">{{ term }}</li>
        </ul>
        <p v-if="terms.length > MOST_SHOWN" class="muted small">The first {{ MOST_SHOWN }}. The export has them all.</p>
      </div>
    </div>
    <p class="muted small">{{ found.scope }}</p>
  </ReportSection>
</template>

<style scoped>
.parts {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-3);
}

.part {
  align-content: start;
  padding: var(--space-2) var(--space-3) var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius);
  overflow-wrap: anywhere;
}

h4 {
  font-weight: 500;
}

ul {
  max-height: 264px;
  overflow-y: auto;
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}

li {
  padding-inline: 6px;
  border-radius: 4px;
  background: var(--surface-hover);
  font-size: var(--text-sm);
}
</style>
