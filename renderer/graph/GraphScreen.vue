<script setup lang="ts">
import { watchDebounced } from '@vueuse/core';
import { RefreshCw, Waypoints } from 'lucide-vue-next';
import { computed, defineAsyncComponent, onUnmounted, useTemplateRef, watch } from 'vue';
import { useCorpus } from '../corpus/store';
import { useLexicon, useLexicons } from '../curation/store';
import ExportMenu from '../frame/ExportMenu.vue';
import { goTo } from '../frame/navigation';
import AppButton from '../ui/AppButton.vue';
import EmptyState from '../ui/EmptyState.vue';
import InlineNotice from '../ui/InlineNotice.vue';
import JobProgress from '../ui/JobProgress.vue';
import ProgressBar from '../ui/ProgressBar.vue';
import ScreenHeader from '../ui/ScreenHeader.vue';
import SegmentedControl from '../ui/SegmentedControl.vue';
import { undoShortcuts, useShortcuts } from '../ui/shortcuts';
import SideBySide from '../ui/SideBySide.vue';
import EdgePane from './EdgePane.vue';
import { useGraphFiles } from './graph-files';
import GraphControls from './GraphControls.vue';
import GraphLegend from './GraphLegend.vue';
import NeighbourList from './NeighbourList.vue';
import type { writePicture } from './picture';
import { useGraphSelection } from './selection-store';
import SelectionPane from './SelectionPane.vue';
import { useGraph } from './store';
import TermFinder from './TermFinder.vue';

const SLIDER_PAUSE_MILLISECONDS = 120;
const SUBJECTS: { id: typeof graph.subject; label: string }[] = [
  { id: 'lexicon', label: 'Lexicon’s terms' },
  { id: 'keyphrases', label: 'Shared keyphrases' },
];

const probe = document.createElement('canvas').getContext('webgl2');
probe?.getExtension('WEBGL_lose_context')?.loseContext();
const hasWebGl = probe !== null;
// Sigma throws as it loads where there is no WebGL.
const GraphCanvas = defineAsyncComponent(() => import('./GraphCanvas.vue'));

const corpus = useCorpus();
const lexicons = useLexicons();
const lexicon = useLexicon();
const graph = useGraph();
const selection = useGraphSelection();
const canvas = useTemplateRef<{ picture: () => ReturnType<typeof writePicture> }>('canvas');
const isDrawn = computed(() => graph.nodes.length > 0);
const canDraw = computed(
  () => corpus.corpus !== undefined && (graph.subject === 'keyphrases' || lexicon.seeds.length > 0),
);

const load = () => canDraw.value && graph.load();
watch(() => graph.subject, graph.clear);
watch([canDraw, () => graph.subject, () => graph.basis, () => lexicons.current?.id], load, { immediate: true });
watchDebounced(() => graph.nodeCount, load, { debounce: SLIDER_PAUSE_MILLISECONDS });
onUnmounted(() => {
  graph.clear();
  selection.search('');
});

const files = useGraphFiles();
const exports = computed(() => {
  const picture = canvas.value ? [{ label: 'Picture as PNG', extension: 'png', write: canvas.value.picture }] : [];
  return [[...picture, ...files].map((file) => ({ ...file, name: `${lexicons.current?.name ?? ''} graph` }))];
});

function back() {
  if (selection.edge) selection.select([...selection.terms]);
  else selection.search('');
}

useShortcuts('Graph', [
  { keys: ['KeyA'], label: 'Accept the selection', run: () => selection.decide('accepted') },
  { keys: ['KeyR'], label: 'Reject the selection', run: () => selection.decide('rejected') },
  { keys: ['KeyC'], label: 'Select the whole community', run: selection.selectCommunity },
  { keys: ['KeyE'], label: 'Add the term’s neighbours', run: selection.expand },
  { keys: ['KeyN'], label: 'New suggestions', run: load },
  ...undoShortcuts(lexicon.undo, lexicon.redo),
  { keys: ['Escape'], label: 'Clear the selection', run: back },
]);
</script>

<template>
  <ScreenHeader title="Graph">
    <bdi class="muted truncate">{{ lexicons.current?.name }}</bdi>
    <template #actions>
      <AppButton v-if="graph.isStale && canDraw" :icon="RefreshCw" @click="load">New suggestions</AppButton>
      <SegmentedControl v-model="graph.subject" label="What to draw" :segments="SUBJECTS" />
      <ExportMenu :groups="exports" :disabled="!isDrawn" />
    </template>
  </ScreenHeader>

  <SideBySide
    v-if="canDraw || isDrawn"
    columns="minmax(0, 1fr) clamp(270px, 22%, 380px)"
    :aria-busy="graph.progress !== undefined"
  >
    <div>
      <GraphControls />
      <div class="busy"><ProgressBar v-if="graph.progress && isDrawn" :label="graph.progress.stage" /></div>
      <InlineNotice v-if="graph.error" class="problem">{{ graph.error }}</InlineNotice>
      <template v-if="isDrawn">
        <GraphCanvas v-if="hasWebGl" ref="canvas" />
        <NeighbourList v-else />
        <GraphLegend />
      </template>
      <JobProgress v-else-if="graph.progress" class="waiting" :progress="graph.progress" @cancel="graph.cancel" />
      <AppButton v-else class="again" @click="load">Draw the graph</AppButton>
    </div>
    <div v-if="isDrawn">
      <TermFinder class="terms" />
      <EdgePane v-if="selection.edge" class="details" :ends="selection.edge" />
      <SelectionPane v-else-if="selection.terms.size > 0" class="details" />
      <p v-else class="details muted">
        Select a term to decide on it, or a group in the legend to decide on all of it. An edge shows the sentences
        behind it. Hold Shift to select several terms.
      </p>
    </div>
  </SideBySide>
  <EmptyState v-else-if="corpus.ready && !corpus.corpus" :icon="Waypoints" title="Import a corpus first">
    The graph shows how the terms of your own texts belong together.
    <template #actions><AppButton variant="primary" @click="goTo('corpus')">Go to Corpus</AppButton></template>
  </EmptyState>
  <EmptyState
    v-else-if="corpus.ready && (lexicon.ready || !lexicons.current)"
    :icon="Waypoints"
    title="Start with a few seeds"
  >
    The graph shows your seeds and accepted terms among the best suggestions.
    <template #actions><AppButton variant="primary" @click="goTo('lexicon')">Go to Lexicon</AppButton></template>
  </EmptyState>
</template>

<style scoped>
.busy {
  z-index: 1;
  height: 0;
}

.problem {
  margin: var(--space-3) var(--space-4);
}

.waiting {
  width: 360px;
}

.waiting,
.again {
  margin: auto;
}

.terms {
  flex: 2 0 0;
}

.details {
  display: grid;
  flex: 3 0 0;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-3);
  overflow-y: auto;
  padding: var(--space-3) var(--space-4);
  border-top: 1px solid var(--border);
  overflow-wrap: anywhere;
}

.details :deep(h2) {
  font-size: var(--text-lg);
}
</style>
