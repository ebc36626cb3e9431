<script setup lang="ts">
import { Award } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { writeGoldCsv } from '#shared/formats/gold-csv';
import { writeGoldJson } from '#shared/formats/gold-json';
import { GOLD_THRESHOLD, rateTerms } from '#shared/ratings/gold-set';
import { useStudies } from '../rate/store';
import StudyFrame from '../rate/StudyFrame.vue';
import ExportMenu from '../shell/ExportMenu.vue';
import { goTo } from '../shell/navigation';
import AppButton from '../ui/AppButton.vue';
import { counted, formatCount } from '../ui/counts';
import EmptyState from '../ui/EmptyState.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import GoldTable from './GoldTable.vue';

const studies = useStudies();
const shown = ref<'all' | 'gold'>('all');

const all = computed(() => (studies.current && studies.ratings ? rateTerms(studies.current, studies.ratings) : []));
const gold = computed(() => all.value.filter((term) => term.gold));
const missing = computed(
  () => all.value.flatMap(({ ratings }) => ratings).filter((rating) => rating === undefined).length,
);

const segments = computed(() => [
  { id: 'all' as const, label: 'All terms', count: all.value.length },
  { id: 'gold' as const, label: 'Gold set', count: gold.value.length },
]);

const exports = computed(() => {
  const study = studies.current;
  if (!study) return [];
  return [
    { label: 'Gold set', name: `${study.name} gold set`, terms: gold.value },
    { label: 'All terms', name: `${study.name} all terms`, terms: all.value },
  ].map(({ label, name, terms }) => [
    { label: `${label} as CSV`, name, extension: 'csv', write: () => writeGoldCsv(study, terms) },
    { label: `${label} as JSON`, name, extension: 'json', write: () => writeGoldJson(study, terms) },
  ]);
});
</script>

<template>
  <StudyFrame title="Gold">
    <template #actions><ExportMenu :groups="exports" :disabled="!studies.ratings?.size" /></template>
    <template #default="{ study, ratings }">
      <EmptyState v-if="ratings.size === 0" :icon="Award" title="No ratings yet">
        Terms join the gold set when their mean rating is above {{ GOLD_THRESHOLD }}.
        <template #actions><AppButton variant="primary" @click="goTo('rate')">Start rating</AppButton></template>
      </EmptyState>
      <div v-else class="page">
        <div class="row">
          <div class="grow">
            <h2>{{ formatCount(gold.length) }} of {{ counted(all.length, 'term') }} in the gold set</h2>
            <p class="muted">A term is gold when the mean of its ratings is above {{ GOLD_THRESHOLD }}.</p>
          </div>
          <SegmentedControl v-model="shown" label="Terms to show" :segments />
        </div>
        <InlineNotice v-if="missing > 0" tone="warning">
          {{ counted(missing, 'rating') }} still to come, so the gold set may change.
          <template #actions><AppButton @click="goTo('rate')">Go on rating</AppButton></template>
        </InlineNotice>
        <GoldTable :annotators="study.annotators" :terms="shown === 'gold' ? gold : all" />
      </div>
    </template>
  </StudyFrame>
</template>

<style scoped>
.page {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-4);
  width: min(1040px, 100%);
  min-height: 0;
  margin-inline: auto;
  padding: var(--space-5) var(--space-5) 0;
}

h2 {
  font-size: var(--text-xl);
}
</style>
