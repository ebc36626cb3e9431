<script setup lang="ts">
import { sort } from 'd3-array';
import { TriangleAlert } from 'lucide-vue-next';
import { computed, shallowRef } from 'vue';
import type { Treatment } from '#shared/ratings/analysis/aggregate';
import { concernsAbout, type GoldSet } from '#shared/ratings/gold/gold-set';
import { TOP_RATING } from '#shared/ratings/sheet';
import AppButton from '../ui/AppButton.vue';
import { formatCount } from '../ui/counts';
import ScrollingPage from '../ui/ScrollingPage.vue';
import RatingHistogram from './RatingHistogram.vue';
import { TREATMENT_ACTIONS } from './treatment-actions';
import TreatmentDialog from './TreatmentDialog.vue';

const OFFERED: Record<Treatment, Treatment[]> = {
  counted: ['reversed', 'excluded'],
  reversed: ['counted', 'excluded'],
  excluded: ['reversed', 'counted'],
};

const { set } = defineProps<{ set: GoldSet }>();
const proposal = shallowRef<{ place: number; treatment: Treatment; action: string }>();
const rows = computed(() =>
  sort(
    set.annotators.map((annotator, place) => ({ ...annotator, place, concerns: concernsAbout(annotator) })),
    ({ concerns }) => concerns.length === 0,
  ),
);
const signed = new Intl.NumberFormat('en', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
</script>

<template>
  <ScrollingPage>
    <div>
      <h2>How each annotator rates</h2>
      <p class="muted">
        Bias is how much higher than the others someone rates, and correlation how closely they follow them, from −1 to
        1. A flag is a reason to look, and changes nothing until you exclude or reverse.
      </p>
    </div>
    <table aria-label="Annotators">
      <thead class="muted small">
        <tr>
          <th class="name">Annotator</th>
          <th v-for="label in ['Ratings', 'Mean', 'Bias', 'Correlation']" :key="label">{{ label }}</th>
          <th class="distribution" aria-label="Distribution">
            <div class="row">
              <span v-for="step in TOP_RATING + 1" :key="step" class="grow">{{ step - 1 }}</span>
            </div>
          </th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.place">
          <th class="name" scope="row">
            <b
              ><bdi>{{ row.name }}</bdi></b
            >
            <span v-if="row.treatment !== 'counted'" class="tag small">{{ row.treatment }}</span>
            <p v-for="concern in row.concerns" :key="concern" class="row concern small">
              <TriangleAlert aria-hidden="true" />{{ concern }}
            </p>
            <p v-if="row.checks?.failed === 0" class="muted small">
              passed {{ row.checks.asked }} of {{ row.checks.asked }} check items
            </p>
            <p v-if="row.repeats" class="muted small">
              hidden repeats differ by {{ row.repeats.gap.toFixed(1) }} on average
            </p>
          </th>
          <td class="number">{{ formatCount(row.ratings) }}</td>
          <td class="number">{{ row.mean?.toFixed(2) ?? '–' }}</td>
          <td class="number">{{ row.treatment === 'excluded' ? '–' : signed.format(row.bias) }}</td>
          <td class="number">{{ row.correlation?.toFixed(2) ?? '–' }}</td>
          <td class="distribution"><RatingHistogram :counts="row.distribution" /></td>
          <td class="actions">
            <AppButton
              v-for="treatment in OFFERED[row.treatment]"
              :key="treatment"
              variant="quiet"
              :aria-label="`${TREATMENT_ACTIONS[treatment]} ${row.name}…`"
              @click="proposal = { place: row.place, treatment, action: TREATMENT_ACTIONS[treatment] }"
              >{{ TREATMENT_ACTIONS[treatment] }}…</AppButton
            >
          </td>
        </tr>
      </tbody>
    </table>
    <TreatmentDialog v-if="proposal" v-bind="proposal" :set @close="proposal = undefined" />
  </ScrollingPage>
</template>

<style scoped>
table {
  border-collapse: collapse;
}

thead {
  position: sticky;
  top: 0;
  background: var(--surface);
}

th,
td {
  padding: 6px var(--space-2);
  border-bottom: 1px solid var(--border);
  font-weight: inherit;
  text-align: end;
}

.name {
  width: 30%;
  min-width: 120px;
  padding-inline-start: 0;
  overflow-wrap: anywhere;
  text-align: start;
}

.distribution {
  width: 30%;
  min-width: 170px;
  padding-inline-start: var(--space-5);
  text-align: center;
}

.distribution .row {
  gap: 0;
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
