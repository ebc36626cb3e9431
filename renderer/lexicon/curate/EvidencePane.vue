<script setup lang="ts">
import { FileText, Quote } from 'lucide-vue-next';
import { computed, shallowRef } from 'vue';
import type { Hit } from '#shared/browse/concordance';
import { excerpt } from '#shared/browse/excerpt';
import DocumentViewer from '../../corpus/DocumentViewer.vue';
import { useQueue } from '../../curation/queue-store';
import { STATUSES } from '../../curation/statuses';
import { useLexicon } from '../../curation/store';
import { useProjects } from '../../projects/store';
import AppButton from '../../ui/AppButton.vue';
import ContentVeil from '../../ui/ContentVeil.vue';
import { counted } from '../../ui/counts';
import { days } from '../../ui/dates';
import EmptyState from '../../ui/EmptyState.vue';
import ExampleText from '../../ui/ExampleText.vue';
import InlineNotice from '../../ui/InlineNotice.vue';
import { useShortcuts } from '../../ui/shortcuts';
import DecisionButtons from './DecisionButtons.vue';
import TermFacts from './TermFacts.vue';
import { useEvidence } from './use-evidence';

/** Characters on either side of the match. */
const REACH = 110;

const projects = useProjects();
const lexicon = useLexicon();
const queue = useQueue();
const { entries, found, explanation, error } = useEvidence();
const entry = computed(() => lexicon.saved.entries.get(queue.term ?? ''));
const opened = shallowRef<{ document: number; start: number; term?: string }>();

function open(hit: Hit | undefined) {
  opened.value = hit && { document: hit.document, start: hit.start, term: queue.term };
}

useShortcuts('Evidence', [
  { keys: ['KeyD'], label: 'Open the document of the first example', run: () => open(found.value?.hits.at(0)) },
]);
</script>

<template>
  <section aria-label="Evidence">
    <template v-if="queue.term !== undefined">
      <header>
        <h2>
          <bdi>{{ queue.term }}</bdi>
        </h2>
        <p class="muted small">
          <template v-if="found">{{ counted(found.total, 'use') }} in the corpus</template>
          <template v-if="entry">
            · {{ STATUSES[entry.status].label }} by <bdi>{{ entry.author }}</bdi>, {{ days.format(entry.time) }}
          </template>
        </p>
        <DecisionButtons />
      </header>
      <InlineNotice v-if="error" class="error">{{ error }}</InlineNotice>
      <ContentVeil :notice="projects.current?.contentNotice" :subject="queue.term" keyed>
        <div v-if="found?.total" :key="queue.term" class="body column">
          <ul tabindex="0" aria-label="The term in context">
            <li v-for="(hit, index) in found.hits" :key="index">
              <ExampleText :example="excerpt(hit, REACH)" />
              <AppButton variant="quiet" :icon="FileText" :label="`Open ${hit.id}`" @click="open(hit)" />
            </li>
          </ul>
          <div class="facts" role="group" aria-label="About the term" tabindex="0">
            <TermFacts :term="queue.term" :usage="found.usage" :explanation />
          </div>
        </div>
      </ContentVeil>
    </template>
    <EmptyState v-else :icon="Quote" title="Evidence">
      Each suggestion appears here in sentences from your corpus, so that you can judge it at a glance.
    </EmptyState>
    <DocumentViewer v-if="opened" v-bind="opened" :entries @close="opened = undefined" />
  </section>
</template>

<style scoped>
section {
  container-type: inline-size;
}

/* The term has a line of its own, so that its length never moves the buttons. */
header {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  column-gap: var(--space-2);
  padding: var(--space-2) var(--space-4) var(--space-3) var(--space-5);
  border-bottom: 1px solid var(--border);
}

h2 {
  grid-column: 1 / -1;
  font-size: var(--text-xl);
  letter-spacing: -0.01em;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

.error {
  margin: var(--space-4);
}

/* The examples come first, so that the eye finds them in the same place for every term. */
.body {
  flex: 1;
  min-height: 0;
}

ul {
  --control-height: 24px;

  flex: 1;
  overflow-y: auto;
  padding: 0 var(--space-3) 0 var(--space-5);
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-2);
  padding: var(--space-2) 0;
}

li:not(:first-child, :hover, :focus-within) button {
  opacity: 0;
}

li + li {
  border-top: 1px solid var(--border);
}

.facts {
  max-height: 50%;
  overflow-y: auto;
  padding: var(--space-3) var(--space-5);
  border-top: 1px solid var(--border);
  background: var(--surface-sunken);
}

@container (width < 420px) {
  header {
    grid-template-columns: minmax(0, 1fr);
    row-gap: var(--space-1);
    padding-inline: var(--space-3);
  }

  header :deep(kbd),
  header :deep(.lucide) {
    display: none;
  }

  .facts dl {
    grid-template-columns: minmax(0, 1fr);
  }
}

@container (width > 880px) {
  .body {
    flex-direction: row;
  }

  .facts {
    width: 340px;
    max-height: none;
    border-top: 0;
    border-inline-start: 1px solid var(--border);
  }

  .facts dl {
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
  }

  .facts :deep(dd) {
    margin-bottom: var(--space-4);
  }
}
</style>
