<script setup lang="ts">
import { refDebounced } from '@vueuse/core';
import { CheckCheck, CirclePause, Files, Redo2, SearchX, Sprout, Undo2 } from 'lucide-vue-next';
import { computed } from 'vue';
import type { EditEvent } from '#shared/lexicon/editing/events';
import { useCorpus } from '../corpus/store';
import { goTo } from '../shell/navigation';
import AppButton from '../ui/AppButton.vue';
import { counted } from '../ui/counts';
import EmptyState from '../ui/EmptyState.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import JobProgress from '../ui/JobProgress.vue';
import { useQueue } from './queue-store';
import { useLexicon } from './store';
import SuggestionList from './SuggestionList.vue';

/** A quicker answer shows no progress, which would only flicker. */
const SLOW_MILLISECONDS = 400;
const VERBS = { seed: 'Added', accepted: 'Accepted', rejected: 'Rejected', later: 'Put off', removed: 'Removed' };

defineEmits<{ typeSeeds: [] }>();
const [corpus, lexicon, queue] = [useCorpus(), useLexicon(), useQueue()];
const slow = refDebounced(
  computed(() => queue.progress !== undefined),
  SLOW_MILLISECONDS,
);

function describe({ decisions }: EditEvent): string {
  const { term, status } = decisions[decisions.length - 1];
  const alike = decisions.filter((decision) => decision.status === status).length;
  return `${VERBS[status ?? 'removed']} ${alike > 1 ? counted(alike, 'term') : `“${term}”`}`;
}
</script>

<template>
  <section aria-label="Queue">
    <header class="row">
      <h2 class="grow">Suggestions</h2>
      <span v-if="queue.rows.length > 0" class="muted small">Uses</span>
    </header>

    <SuggestionList v-if="queue.rows.length > 0" />
    <EmptyState v-else-if="!corpus.corpus" :icon="Files" title="No corpus">
      Suggestions come from your own texts.
      <template #actions><AppButton @click="goTo('corpus')">Go to Corpus</AppButton></template>
    </EmptyState>
    <EmptyState v-else-if="lexicon.seeds.length === 0" :icon="Sprout" title="Start with seeds">
      Three to five words that belong in your lexicon are enough.
      <template #actions><AppButton @click="$emit('typeSeeds')">Type seeds</AppButton></template>
    </EmptyState>
    <EmptyState v-else-if="queue.error" :icon="SearchX" title="No suggestions">
      <span role="alert">{{ queue.error }}</span>
      <template #actions>
        <AppButton @click="$emit('typeSeeds')">Change the seeds</AppButton>
        <AppButton variant="quiet" @click="queue.rank">Try again</AppButton>
      </template>
    </EmptyState>
    <EmptyState v-else-if="queue.answered && !queue.progress" :icon="CheckCheck" title="Nothing to suggest">
      Other seeds or more documents may bring more.
      <template #actions><AppButton @click="$emit('typeSeeds')">Add seeds</AppButton></template>
    </EmptyState>
    <EmptyState v-else-if="!queue.progress" :icon="CirclePause" title="Cancelled">
      Your seeds and decisions are kept.
      <template #actions><AppButton @click="queue.rank">Find suggestions</AppButton></template>
    </EmptyState>

    <JobProgress v-if="queue.progress && slow" class="status" :progress="queue.progress" @cancel="queue.cancel" />
    <InlineNotice v-else-if="queue.error && queue.rows.length > 0" class="status">
      <p>{{ queue.error }}</p>
      <AppButton @click="queue.rank">Try again</AppButton>
    </InlineNotice>

    <footer class="row">
      <span class="grow truncate muted small" role="status">{{
        lexicon.saved.undoable && describe(lexicon.saved.undoable)
      }}</span>
      <AppButton variant="quiet" :icon="Undo2" label="Undo" :disabled="!lexicon.draft.undoable" @click="queue.undo" />
      <AppButton variant="quiet" :icon="Redo2" label="Redo" :disabled="!lexicon.draft.redoable" @click="lexicon.redo" />
    </footer>
  </section>
</template>

<style scoped>
header,
footer {
  flex: none;
  height: 40px;
  padding: 0 var(--space-4);
}

footer {
  gap: 0;
  margin-top: auto;
  padding-inline-end: var(--space-2);
  border-top: 1px solid var(--border);
}

.status {
  margin: var(--space-3) var(--space-4);
}

.status p {
  margin-bottom: var(--space-2);
}
</style>
