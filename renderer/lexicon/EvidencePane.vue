<script setup lang="ts">
import { Check, Quote, X } from 'lucide-vue-next';
import { computed, shallowRef, watch } from 'vue';
import type { Concordance } from '#shared/corpus/concordance';
import { excerpt } from '#shared/corpus/excerpt';
import type { Status } from '#shared/lexicon/editing/events';
import { useCorpus } from '../corpus/store';
import { call } from '../engine';
import AppButton from '../ui/AppButton.vue';
import { counted } from '../ui/counts';
import { isDoubleClick } from '../ui/double-click';
import EmptyState from '../ui/EmptyState.vue';
import ExampleText from '../ui/ExampleText.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import KeyHint from '../ui/KeyHint.vue';
import { useJob } from '../ui/use-job';
import { useQueue } from './queue-store';
import { STATUSES } from './statuses';
import { useLexicon } from './store';

const LINES = 30;
/** Characters on either side of the match. */
const REACH = 90;

const [corpus, lexicon, queue] = [useCorpus(), useLexicon(), useQueue()];
const { run, error } = useJob();
const concordance = shallowRef<Concordance>();
const entry = computed(() => lexicon.saved.entries.get(queue.inspected ?? ''));
const dates = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

async function decide(status: Status | null, event: MouseEvent) {
  if (!isDoubleClick(event)) await queue.decide(status);
}

watch(
  [() => queue.term, () => corpus.corpus],
  async ([term, source]) => {
    // One term's lines must never stand under another's name.
    concordance.value = undefined;
    if (term === undefined || !source) return;
    const request = { corpus: source, term, limit: LINES, order: 'varied' } as const;
    const found = await run('Finding examples', (controls) => call('concordance', request, controls));
    if (found) concordance.value = found;
  },
  { immediate: true },
);
</script>

<template>
  <section aria-label="Evidence">
    <template v-if="queue.term !== undefined">
      <header class="row">
        <div class="grow title">
          <h2>
            <bdi>{{ queue.term }}</bdi>
          </h2>
          <p class="muted small">
            <template v-if="concordance">{{ counted(concordance.total, 'use') }} in the corpus</template>
            <template v-if="entry">
              · {{ STATUSES[entry.status].label }} by <bdi>{{ entry.author }}</bdi>, {{ dates.format(entry.time) }}
            </template>
          </p>
        </div>
        <div class="row">
          <AppButton v-if="entry" variant="quiet" @click="decide(null, $event)">Remove</AppButton>
          <AppButton
            :icon="X"
            class="reject"
            aria-keyshortcuts="R"
            :disabled="entry?.status === 'rejected'"
            @click="decide('rejected', $event)"
          >
            Reject <KeyHint name="KeyR" aria-hidden="true" />
          </AppButton>
          <AppButton
            :icon="Check"
            class="accept"
            aria-keyshortcuts="A"
            :disabled="entry?.status === 'accepted'"
            @click="decide('accepted', $event)"
          >
            Accept <KeyHint name="KeyA" aria-hidden="true" />
          </AppButton>
        </div>
      </header>
      <InlineNotice v-if="error" class="error">{{ error }}</InlineNotice>
      <ul v-else-if="concordance?.total" :key="queue.term" tabindex="0" aria-label="The term in context">
        <li v-for="(hit, index) in concordance.hits" :key="index"><ExampleText :example="excerpt(hit, REACH)" /></li>
      </ul>
    </template>
    <EmptyState v-else :icon="Quote" title="Evidence">
      Each suggestion appears here in sentences from your corpus, so that you can judge it at a glance.
    </EmptyState>
  </section>
</template>

<style scoped>
header {
  flex-wrap: wrap;
  padding: var(--space-3) var(--space-5);
  border-bottom: 1px solid var(--border);
}

.title {
  min-width: 140px;
}

h2 {
  font-size: var(--text-xl);
  letter-spacing: -0.01em;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

header p {
  min-height: 1lh;
}

.accept {
  color: var(--positive);
}

.reject {
  color: var(--danger);
}

.error {
  margin: var(--space-4);
}

ul {
  overflow-y: auto;
  padding: 0 var(--space-5);
}

li {
  padding: 9px 0;
}

li + li {
  border-top: 1px solid var(--border);
}
</style>
