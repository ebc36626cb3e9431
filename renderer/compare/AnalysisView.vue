<script setup lang="ts">
import { CircleDashed, SearchX } from 'lucide-vue-next';
import { computed } from 'vue';
import type { AnalysisSummary } from '#shared/report/report';
import type { ComparisonRecord } from '#shared/storage/project-records';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import ScrollingPage from '../ui/ScrollingPage.vue';
import FoundAndMissed from './FoundAndMissed.vue';
import ReportPlot from './ReportPlot.vue';
import ReportTable from '../frame/ReportTable.vue';
import { useComparisons } from './store';
import UnratedNotice from './UnratedNotice.vue';

const { analysis } = defineProps<{ comparison: ComparisonRecord; analysis: AnalysisSummary }>();
const comparisons = useComparisons();
const result = computed(() => comparisons.resultOf(analysis.id));
const report = computed(() => result.value?.report);
</script>

<template>
  <ScrollingPage v-if="report" role="region" :aria-label="analysis.label">
    <div>
      <h2>{{ analysis.label }}</h2>
      <p>{{ analysis.description }}</p>
      <p class="muted small">{{ comparison.summary }}</p>
    </div>
    <InlineNotice v-if="comparisons.outdated" tone="warning">
      The settings, gold set or corpus have changed since these results.
      <template v-if="!comparisons.progress">Press Compare for new ones.</template>
    </InlineNotice>
    <InlineNotice v-if="report.notes.length > 0" tone="warning">
      <p v-for="note in report.notes" :key="note">{{ note }}</p>
    </InlineNotice>
    <UnratedNotice :comparison :report />
    <div class="figures">
      <ReportTable v-for="table in report.tables.slice(0, 1)" :key="table.id" :table :warnings="report.notes" />
      <div v-if="report.plots.length > 0" class="sections plots">
        <ReportPlot v-for="plot in report.plots" :key="plot.id" :plot />
      </div>
      <div class="sections">
        <FoundAndMissed
          v-if="report.found && report.found.lists.length > 1"
          :found="report.found"
          :warnings="report.notes"
        />
        <ReportTable v-for="table in report.tables.slice(1)" :key="table.id" :table :warnings="report.notes" />
      </div>
    </div>
  </ScrollingPage>
  <EmptyState v-else-if="result" :icon="SearchX" :title="`${analysis.label} could not run`">
    <span role="alert">{{ result.refusal }}</span>
  </EmptyState>
  <EmptyState v-else-if="comparisons.resultsLoaded" :icon="CircleDashed" :title="analysis.label">
    {{ analysis.description }}
    <template #actions>
      <AppButton v-if="comparisons.running !== analysis.id" @click="comparisons.complete(analysis.id)">
        {{ comparisons.progress ? 'Stop the others and run this' : 'Run this analysis' }}
      </AppButton>
    </template>
  </EmptyState>
</template>

<style scoped>
.figures,
.sections {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-5) var(--space-6);
}

.figures {
  max-width: 1100px;
}

@media (width >= 1800px) {
  .figures:has(.plots) {
    grid-template: auto 1fr / minmax(0, 3fr) minmax(0, 2fr);
    max-width: none;
  }

  .plots {
    grid-area: 1 / 2 / span 2;
  }
}
</style>
