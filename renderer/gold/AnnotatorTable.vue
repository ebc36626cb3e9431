<script setup lang="ts" generic="Row extends { place: number; name: string; treatment: Treatment; concerns: string[] }">
import { sort } from 'd3-array';
import { TriangleAlert } from 'lucide-vue-next';
import type { Treatment } from '#shared/ratings/analysis/aggregate';
import AppButton from '../ui/AppButton.vue';
import ScrollingPage from '../ui/ScrollingPage.vue';
import { TREATMENT_ACTIONS } from './treatment-actions';

/** The annotators of any kind of study, the flagged ones first, with the ways to count each of them otherwise. */
const { treatments, confirms } = defineProps<{
  title: string;
  /** What the columns mean. */
  meaning: string;
  rows: Row[];
  treatments: Treatment[];
  /** Whether a dialog follows the choice of a treatment. */
  confirms?: boolean;
}>();
defineEmits<{ treat: [place: number, treatment: Treatment] }>();
defineSlots<{ headers(): unknown; cells(props: { row: Row }): unknown; notes?(props: { row: Row }): unknown }>();

const ellipsis = confirms ? '…' : '';
/** Restoring takes the place of the treatment that it ends. */
const offered = (now: Treatment) => treatments.map((each) => (each === now ? 'counted' : each));
</script>

<template>
  <ScrollingPage>
    <div>
      <h2>{{ title }}</h2>
      <p class="muted">{{ meaning }} A flag is a reason to look, and changes nothing by itself.</p>
    </div>
    <table class="figure-table" aria-label="Annotators">
      <thead class="muted small">
        <tr>
          <th>Annotator</th>
          <slot name="headers" />
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in sort(rows, ({ concerns }) => concerns.length === 0)" :key="row.place">
          <th class="name" scope="row">
            <b
              ><bdi>{{ row.name }}</bdi></b
            >
            <span v-if="row.treatment !== 'counted'" class="tag small">{{ row.treatment }}</span>
            <p v-for="concern in row.concerns" :key="concern" class="row concern small">
              <TriangleAlert aria-hidden="true" />{{ concern }}
            </p>
            <slot name="notes" :row />
          </th>
          <slot name="cells" :row />
          <td class="actions">
            <AppButton
              v-for="treatment in offered(row.treatment)"
              :key="treatment"
              variant="quiet"
              :aria-label="`${TREATMENT_ACTIONS[treatment]} ${row.name}${ellipsis}`"
              @click="$emit('treat', row.place, treatment)"
            >
              {{ TREATMENT_ACTIONS[treatment] }}{{ ellipsis }}
            </AppButton>
          </td>
        </tr>
      </tbody>
    </table>
  </ScrollingPage>
</template>

<style scoped>
thead {
  position: sticky;
  top: 0;
  background: var(--surface);
}

.name {
  width: 30%;
  min-width: 120px;
  overflow-wrap: anywhere;
}

@media (width > 1100px) {
  .actions {
    white-space: nowrap;
  }
}

.concern {
  color: var(--warning);
}

.tag {
  margin-inline-start: var(--space-2);
  padding: 1px var(--space-2);
  border-radius: 99px;
  background: var(--accent-soft);
}
</style>
