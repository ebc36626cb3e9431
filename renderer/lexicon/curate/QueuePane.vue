<script setup lang="ts">
import { refDebounced } from '@vueuse/core';
import { CheckCheck, CirclePause, Files, SearchX } from 'lucide-vue-next';
import { computed } from 'vue';
import { DEFAULT_METHOD } from '#shared/method-summary';
import PretrainedOffer from '../../corpus/PretrainedOffer.vue';
import { useCorpus } from '../../corpus/store';
import { useQueue } from '../../curation/queue-store';
import { useLexicons } from '../../curation/store';
import { goTo } from '../../frame/navigation';
import AppButton from '../../ui/AppButton.vue';
import EmptyState from '../../ui/EmptyState.vue';
import InlineNotice from '../../ui/InlineNotice.vue';
import JobProgress from '../../ui/JobProgress.vue';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import { useShortcuts } from '../../ui/shortcuts';
import LastStep from '../entries/LastStep.vue';
import QueueFilters from './QueueFilters.vue';
import SeedIdeas from './SeedIdeas.vue';
import StoppingHint from './StoppingHint.vue';
import SuggestionList from './SuggestionList.vue';

/** A quicker answer shows no progress, which would only flicker. */
const SLOW_MILLISECONDS = 400;

defineEmits<{ typeSeeds: [] }>();
const corpus = useCorpus();
const lexicons = useLexicons();
const queue = useQueue();
const slow = refDebounced(
  computed(() => queue.progress !== undefined),
  SLOW_MILLISECONDS,
);

const views = computed(() =>
  [
    { id: 'suggestions', label: 'Suggestions' } as const,
    { id: 'later', label: 'Later', count: queue.lists.later.length } as const,
    { id: 'spellings', label: 'Spellings', count: queue.lists.spellings.length } as const,
  ].filter(({ id }) => id !== 'spellings' || id === queue.view || queue.lists.spellings.length > 0),
);
const isFiltered = computed(() => Object.values(queue.filter).some(Boolean));

useShortcuts('Queue', [{ keys: ['KeyQ'], label: 'Switch between suggestions, later and spellings', run: showNext }]);

function showNext() {
  const filled = views.value.filter(({ id }) => id === 'suggestions' || queue.lists[id].length > 0);
  queue.show(filled[(filled.findIndex(({ id }) => id === queue.view) + 1) % filled.length].id);
}
</script>

<template>
  <section aria-label="Queue">
    <template v-if="!queue.needsSeeds || queue.lists.later.length > 0 || queue.view !== 'suggestions'">
      <SegmentedControl
        class="views"
        label="Terms to decide"
        :segments="views"
        :model-value="queue.view"
        @update:model-value="queue.show"
      />
      <QueueFilters v-if="queue.view === 'suggestions'" />
      <p v-else class="about muted small">
        {{
          queue.view === 'later'
            ? 'Terms that you leave for later with L wait here.'
            : 'Disguised spellings of terms in your lexicon.'
        }}
      </p>
    </template>

    <SuggestionList v-if="queue.rows.length > 0" />
    <EmptyState v-else-if="queue.view !== 'suggestions'" :icon="CheckCheck" title="Nothing waits here">
      <template #actions><AppButton @click="queue.show('suggestions')">Back to the suggestions</AppButton></template>
    </EmptyState>
    <EmptyState v-else-if="!corpus.corpus" :icon="Files" title="No corpus">
      Suggestions come from your own texts.
      <template #actions><AppButton @click="goTo('corpus')">Go to Corpus</AppButton></template>
    </EmptyState>
    <SeedIdeas v-else-if="queue.needsSeeds" />
    <EmptyState v-else-if="queue.error" :icon="SearchX" title="No suggestions">
      <span role="alert">{{ queue.error }}</span>
      <template #actions>
        <AppButton v-if="lexicons.current?.method !== DEFAULT_METHOD" @click="lexicons.rankWith(DEFAULT_METHOD)"
          >Use the default method</AppButton
        >
        <AppButton @click="$emit('typeSeeds')">Change the seeds</AppButton>
        <AppButton variant="quiet" @click="queue.rank">Try again</AppButton>
      </template>
    </EmptyState>
    <EmptyState v-else-if="queue.expansion?.lacksSeeds" :icon="SearchX" title="No seed is in the corpus">
      Swap one for a word that is, or type others.
      <template #actions><AppButton @click="$emit('typeSeeds')">Change the seeds</AppButton></template>
    </EmptyState>
    <EmptyState v-else-if="queue.expansion && isFiltered" :icon="SearchX" title="No suggestion matches">
      The search and filters cover the whole ranking.
      <template #actions><AppButton @click="queue.filter = {}">Clear the filters</AppButton></template>
    </EmptyState>
    <EmptyState v-else-if="queue.expansion && !queue.progress" :icon="CheckCheck" title="Nothing to suggest">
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

    <PretrainedOffer v-if="queue.expansion?.wantsModel">
      Suggestions in this language are much better with a model of meaning.
    </PretrainedOffer>
    <StoppingHint
      v-if="queue.expansion?.goodTermsRange"
      :range="queue.expansion.goodTermsRange"
      :is-exhausted="queue.expansion.isExhausted"
    />
    <footer class="row">
      <LastStep @undo="queue.undo" />
    </footer>
  </section>
</template>

<style scoped>
.views {
  margin: var(--space-2) var(--space-2) 0;
}

.about {
  padding: var(--space-3) var(--space-4);
}

footer {
  flex: none;
  height: 40px;
  gap: 0;
  margin-top: auto;
  padding-inline: var(--space-4) var(--space-2);
  border-top: 1px solid var(--border);
}

.status {
  margin: var(--space-3) var(--space-4);
}

.status p {
  margin-bottom: var(--space-2);
}
</style>
