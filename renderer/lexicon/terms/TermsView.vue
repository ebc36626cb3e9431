<script setup lang="ts">
import { CheckCheck, SearchX } from 'lucide-vue-next';
import { useQueue } from '../../curation/queue-store';
import AppButton from '../../ui/AppButton.vue';
import { counted } from '../../ui/counts';
import EmptyState from '../../ui/EmptyState.vue';
import JobProgress from '../../ui/JobProgress.vue';
import { useShortcuts } from '../../ui/shortcuts';
import SideBySide from '../../ui/SideBySide.vue';
import EvidencePane from '../curate/EvidencePane.vue';
import QueueFilters from '../curate/QueueFilters.vue';
import SuggestionList from '../curate/SuggestionList.vue';
import { useDecisionKeys } from '../curate/use-decision-keys';
import LastStep from '../entries/LastStep.vue';
import TermFigures from './TermFigures.vue';

const queue = useQueue();
useShortcuts('Terms', useDecisionKeys());
</script>

<template>
  <SideBySide columns="minmax(0, 1fr) minmax(0, 1fr)">
    <section aria-label="Terms of the corpus">
      <QueueFilters />
      <template v-if="queue.rows.length > 0">
        <div class="row head muted small" aria-hidden="true">
          <span class="grow">{{ counted(queue.rows.length, 'term') }} to decide</span>
          <TermFigures />
        </div>
        <SuggestionList v-slot="{ item }"><TermFigures :term="item" /></SuggestionList>
      </template>
      <EmptyState v-else-if="queue.error" :icon="SearchX" title="No terms">
        <span role="alert">{{ queue.error }}</span>
      </EmptyState>
      <EmptyState v-else-if="!queue.progress" :icon="CheckCheck" title="No more terms">
        A search also looks among the words and phrases that are unlikely to be terms.
        <template #actions><AppButton @click="queue.filter = {}">List the terms again</AppButton></template>
      </EmptyState>
      <JobProgress v-if="queue.progress" class="status" :progress="queue.progress" @cancel="queue.cancel" />
      <footer class="row"><LastStep @undo="queue.undo" /></footer>
    </section>
    <EvidencePane />
  </SideBySide>
</template>

<style scoped>
.head {
  padding: var(--space-1) var(--space-4);
}

.status {
  margin: var(--space-3) var(--space-4);
}

footer {
  flex: none;
  height: 40px;
  gap: 0;
  margin-top: auto;
  padding-inline: var(--space-4) var(--space-2);
  border-top: 1px solid var(--border);
}
</style>
