<script setup lang="ts">
import { ScanSearch } from 'lucide-vue-next';
import { computed } from 'vue';
import { useCorpus } from '../../corpus/store';
import { useEntries } from '../../curation/entries-store';
import { useLexicon } from '../../curation/store';
import { call } from '../../engine';
import { goTo } from '../../frame/navigation';
import AppButton from '../../ui/AppButton.vue';
import EmptyState from '../../ui/EmptyState.vue';
import InlineNotice from '../../ui/InlineNotice.vue';
import ProgressBar from '../../ui/ProgressBar.vue';
import { useLatestAnswer } from '../../ui/use-latest-answer';
import CoverageBar from './CoverageBar.vue';
import MatchPanes from './MatchPanes.vue';

const corpus = useCorpus();
const lexicon = useLexicon();
const listed = useEntries();
const applied = computed(() => {
  const entries = lexicon.toMatch;
  return corpus.corpus && entries.length > 0 ? { corpus: corpus.corpus, entries } : undefined;
});
const {
  answer: report,
  error,
  progress,
} = useLatestAnswer(
  'Matching terms',
  () => applied.value,
  (request, controls) => call('matchReport', request, controls),
);
</script>

<template>
  <EmptyState
    v-if="!applied"
    :icon="ScanSearch"
    :title="corpus.corpus ? 'No terms to apply yet' : 'No corpus to apply it to'"
  >
    See how much of the corpus the lexicon covers, check a term's matches, and save the tagged documents.
    <template #actions>
      <AppButton v-if="corpus.corpus" variant="primary" @click="listed.view = 'table'">Go to the table</AppButton>
      <AppButton v-else variant="primary" @click="goTo('corpus')">Go to Corpus</AppButton>
    </template>
  </EmptyState>
  <template v-else-if="report">
    <CoverageBar :applied :report />
    <MatchPanes :applied :report :aria-busy="progress !== undefined" />
  </template>
  <div v-else class="grow waiting">
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <div v-else-if="progress" class="field muted">
      {{ progress.stage }} <ProgressBar :label="progress.stage" :fraction="progress.fraction" />
    </div>
  </div>
</template>

<style scoped>
.waiting {
  padding: var(--space-5);
}
</style>
