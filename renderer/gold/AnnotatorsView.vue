<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { Treatment } from '#shared/ratings/analysis/aggregate';
import { concernsAbout, type GoldSet } from '#shared/ratings/gold/gold-set';
import { TOP_RATING } from '#shared/ratings/sheet';
import { formatCount } from '../ui/counts';
import AnnotatorTable from './AnnotatorTable.vue';
import RatingHistogram from './RatingHistogram.vue';
import { TREATMENT_ACTIONS } from './treatment-actions';
import TreatmentDialog from './TreatmentDialog.vue';

const { set } = defineProps<{ set: GoldSet }>();
const proposal = shallowRef<{ place: number; treatment: Treatment; action: string }>();
const rows = computed(() =>
  set.annotators.map((annotator, place) => ({ ...annotator, place, concerns: concernsAbout(annotator) })),
);
const signed = new Intl.NumberFormat('en', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
</script>

<template>
  <AnnotatorTable
    title="How each annotator rates"
    meaning="Bias is how much higher than the others someone rates, and correlation how closely they follow them, from −1 to 1."
    :rows
    :treatments="['reversed', 'excluded']"
    confirms
    @treat="(place, treatment) => (proposal = { place, treatment, action: TREATMENT_ACTIONS[treatment] })"
  >
    <template #headers>
      <th v-for="label in ['Ratings', 'Mean', 'Bias', 'Correlation']" :key="label">{{ label }}</th>
      <th class="distribution" aria-label="Distribution">
        <div class="row">
          <span v-for="step in TOP_RATING + 1" :key="step" class="grow">{{ step - 1 }}</span>
        </div>
      </th>
    </template>
    <template #notes="{ row: { checks, repeats } }">
      <p v-if="checks?.failed === 0" class="muted small">passed {{ checks.asked }} of {{ checks.asked }} check items</p>
      <p v-if="repeats" class="muted small">hidden repeats differ by {{ repeats.gap.toFixed(1) }} on average</p>
    </template>
    <template #cells="{ row }">
      <td>{{ formatCount(row.ratings) }}</td>
      <td>{{ row.mean?.toFixed(2) ?? '–' }}</td>
      <td>{{ row.treatment === 'excluded' ? '–' : signed.format(row.bias) }}</td>
      <td>{{ row.correlation?.toFixed(2) ?? '–' }}</td>
      <td class="distribution"><RatingHistogram :counts="row.distribution" /></td>
    </template>
  </AnnotatorTable>
  <TreatmentDialog v-if="proposal" v-bind="proposal" :set @close="proposal = undefined" />
</template>

<style scoped>
.distribution {
  width: 30%;
  min-width: 170px;
  padding-inline-start: var(--space-5);
  text-align: center;
}

.distribution .row {
  gap: 0;
}
</style>
