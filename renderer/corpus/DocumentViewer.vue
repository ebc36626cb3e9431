<script setup lang="ts">
import { ChevronDown, ChevronUp } from 'lucide-vue-next';
import { computed, ref, watch } from 'vue';
import type { MatchEntry } from '#shared/matcher/match-entry';
import { call } from '../engine';
import { useProjects } from '../projects/store';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
import ContentVeil from '../ui/ContentVeil.vue';
import { formatCount } from '../ui/counts';
import InlineNotice from '../ui/InlineNotice.vue';
import { useAnswer } from '../ui/use-answer';
import DocumentText from './DocumentText.vue';
import { useCorpus } from './store';

/**
 * A whole document of the corpus, with the matches of `term` marked, or without one those of all the `entries`.
 * `document` and `start` are those of a hit.
 */
const { document, term, entries, start } = defineProps<{
  document: number;
  term?: string;
  entries?: MatchEntry[];
  start?: number;
}>();
const marked = computed(
  (): MatchEntry[] | undefined => entries ?? (term === undefined ? undefined : [{ term, forms: 'all' }]),
);

const projects = useProjects();
const corpus = useCorpus();
const { answer: shown, error } = useAnswer(
  'Opening',
  () => corpus.corpus && { corpus: corpus.corpus, document, term, entries: marked.value, start },
  (request, controls) => call('readDocument', request, controls),
);
const matches = computed(() => shown.value?.starts.length ?? 0);
const current = ref(0);
watch(shown, (opened) => (current.value = opened?.current ?? 0));

function step(by: number) {
  if (matches.value > 0) current.value = (current.value + by + matches.value) % matches.value;
}
</script>

<template>
  <AppDialog :title="shown?.title ?? shown?.id ?? 'Document'" :description="shown?.date" wide read-only>
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <div v-else class="page column" @keydown.left="step(-1)" @keydown.right="step(1)">
      <ContentVeil :notice="projects.current?.contentNotice" :subject="term ?? `document ${document}`">
        <dl v-if="shown?.columns" class="cells small" tabindex="0" aria-label="Other columns">
          <div v-for="(value, name) in shown.columns" :key="name" class="row">
            <dt class="muted" dir="auto">{{ name }}</dt>
            <dd class="truncate" dir="auto" :title="value">{{ value }}</dd>
          </div>
        </dl>
        <DocumentText v-if="shown" :document="shown" :current />
      </ContentVeil>
      <div v-if="marked" class="row">
        <span class="grow muted number" role="status">
          <template v-if="matches > 0">Match {{ formatCount(current + 1) }} of {{ formatCount(matches) }}</template>
        </span>
        <AppButton :icon="ChevronUp" label="Previous match (←)" :disabled="matches < 2" @click="step(-1)" />
        <AppButton :icon="ChevronDown" label="Next match (→)" :disabled="matches < 2" @click="step(1)" />
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.page {
  gap: var(--space-3);
  height: calc(100vh - 180px);
}

.cells {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-4);
  max-height: 4.5rem;
  margin: 0;
  overflow: auto;
}

dd {
  max-width: 20rem;
  margin: 0;
}
</style>
