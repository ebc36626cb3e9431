<script setup lang="ts">
import { ChartLine, Files, SearchX } from 'lucide-vue-next';
import { useCorpus } from '../corpus/store';
import type { Subject } from '../curation/methods-store';
import CollectionMenu from '../frame/CollectionMenu.vue';
import ExportMenu from '../frame/ExportMenu.vue';
import { goTo } from '../frame/navigation';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';
import { focusForm } from '../ui/focus-form';
import JobProgress from '../ui/JobProgress.vue';
import ScreenHeader from '../ui/ScreenHeader.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import { useShortcuts } from '../ui/shortcuts';
import AnalysisList from './AnalysisList.vue';
import AnalysisView from './AnalysisView.vue';
import { comparisonExports } from './exports';
import NoGoldSet from './NoGoldSet.vue';
import { useSetup } from './setup-store';
import SetupBar from './SetupBar.vue';
import { useComparisons } from './store';

const SUBJECTS: { id: Subject; label: string }[] = [
  { id: 'lexicon', label: 'Terms' },
  { id: 'keyphrases', label: 'Keyphrases' },
];

const corpus = useCorpus();
const setup = useSetup();
const comparisons = useComparisons();

useShortcuts('Compare', [
  { keys: ['Mod+Enter'], label: 'Compare', run: () => comparisons.progress ?? comparisons.compare() },
]);
</script>

<template>
  <ScreenHeader title="Compare">
    <CollectionMenu
      v-if="comparisons.all.length + comparisons.deleted.length > 0"
      :collection="comparisons"
      noun="comparison"
      @create="focusForm"
    />
    <template #actions>
      <SegmentedControl v-model="setup.subject" label="What to compare" :segments="SUBJECTS" />
      <ExportMenu
        :groups="comparisons.current ? comparisonExports(comparisons.current, comparisons.reports) : []"
        :disabled="comparisons.reports.length === 0"
      />
    </template>
  </ScreenHeader>

  <template v-if="corpus.ready && comparisons.loaded">
    <SetupBar v-if="corpus.corpus && (setup.goldSets?.length !== 0 || comparisons.current)" />
    <EmptyState v-if="comparisons.error ?? setup.error" :icon="SearchX" title="Nothing was compared">
      <span role="alert">{{ comparisons.error ?? setup.error }}</span>
      <template v-if="comparisons.current && comparisons.error" #actions>
        <AppButton @click="comparisons.error = undefined">Show the earlier results</AppButton>
      </template>
    </EmptyState>
    <div v-else-if="comparisons.current && comparisons.shown" class="results">
      <AnalysisList v-if="comparisons.analyses.length > 1" />
      <AnalysisView
        :key="`${comparisons.current.id} ${comparisons.shown.id}`"
        :comparison="comparisons.current"
        :analysis="comparisons.shown"
      />
    </div>
    <EmptyState v-else-if="!corpus.corpus" :icon="Files" title="Import a corpus first">
      Methods are compared on your own texts.
      <template #actions><AppButton variant="primary" @click="goTo('corpus')">Go to Corpus</AppButton></template>
    </EmptyState>
    <NoGoldSet v-else-if="setup.goldSets?.length === 0" />
    <EmptyState v-else-if="comparisons.progress" :icon="ChartLine" title="Comparing">
      Results appear here as they come. You can work on other screens meanwhile.
    </EmptyState>
    <EmptyState v-else :icon="ChartLine" title="Which method suits your corpus?">
      Press Compare to score the methods against your gold set. The tables and plots are kept with the project.
    </EmptyState>
    <JobProgress
      v-if="comparisons.progress"
      class="progress"
      :progress="comparisons.progress"
      @cancel="comparisons.cancel"
    />
  </template>
</template>

<style scoped>
.results {
  display: flex;
  flex: 1;
  min-height: 0;
}

.progress {
  padding: var(--space-2) var(--space-4);
  border-top: 1px solid var(--border);
}
</style>
