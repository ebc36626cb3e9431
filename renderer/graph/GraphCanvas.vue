<script setup lang="ts">
import { promiseTimeout, useEventListener, usePreferredDark, useResizeObserver } from '@vueuse/core';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-vue-next';
import { computed, onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import type { Point } from '#shared/graph/spread';
import { theme } from '../frame/preferences';
import AppButton from '../ui/AppButton.vue';
import { counted } from '../ui/counts';
import { useShortcuts } from '../ui/shortcuts';
import { useColouring } from './colouring-store';
import { writePicture } from './picture';
import { colorResolver } from './resolve-color';
import { useGraphSelection } from './selection-store';
import { createStage, type Look, type Stage } from './stage';
import { useGraph } from './store';

const graph = useGraph();
const selection = useGraphSelection();
const colouring = useColouring();
const container = useTemplateRef('container');
let stage: Stage | undefined;
const isReady = shallowRef(false);

const resolve = shallowRef(colorResolver());
watch([theme, usePreferredDark()], () => (resolve.value = colorResolver()), { flush: 'post' });

const font = getComputedStyle(document.body).fontFamily;
const look = computed((): Look => {
  const colors = new Map(graph.nodes.map(({ term }) => [term, resolve.value(colouring.colorOf(term))]));
  const statuses = new Map(graph.nodes.map(({ term }) => [term, colouring.statusOf(term)]));
  const [text, muted, surface] = ['text', 'text-muted', 'surface'].map((token) => resolve.value(`var(--${token})`));
  return {
    ink: { font, text, muted, surface },
    colorOf: (term) => colors.get(term) ?? muted,
    statusOf: (term) => statuses.get(term),
    selected: selection.edge ? new Set(selection.edge) : selection.terms,
    lit: selection.lit,
    centre: selection.hovered ?? (selection.edge ? undefined : selection.only),
  };
});

/** The corners of the rectangle that is being dragged with Shift held. */
const corners = shallowRef<[Point, Point]>();
const box = computed(() => {
  if (!corners.value) return undefined;
  const [a, b] = corners.value;
  return { left: Math.min(a.x, b.x), top: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
});

useEventListener(window, 'pointerup', () => {
  if (!box.value || !stage) return;
  const { left, top, width, height } = box.value;
  const inside = stage.spots().filter(({ x, y }) => x >= left && x <= left + width && y >= top && y <= top + height);
  selection.select([...selection.terms, ...inside.map(({ term }) => term)]);
  corners.value = undefined;
  stage.sigma.setSetting('enableCameraPanning', true);
});

function listen({ sigma, termOf, endsOf }: Stage) {
  sigma.on('enterNode', ({ node }) => (selection.hovered = termOf(node)));
  sigma.on('leaveNode', () => (selection.hovered = undefined));
  sigma.on('clickNode', ({ node, event: { original } }) => {
    if (original.shiftKey || original.ctrlKey || original.metaKey) selection.toggle(termOf(node));
    else selection.select([termOf(node)]);
  });
  sigma.on('doubleClickNode', ({ node, event }) => {
    event.preventSigmaDefault();
    selection.select([termOf(node)]);
    void selection.expand();
  });
  sigma.on('clickEdge', ({ edge, event }) => {
    if (!event.original.shiftKey) selection.selectEdge(...endsOf(edge));
  });
  sigma.on('clickStage', ({ event }) => {
    if (!event.original.shiftKey) selection.select([]);
  });
  for (const name of ['downStage', 'downEdge'] as const) {
    sigma.on(name, ({ event }: { event: Point & { original: { shiftKey: boolean } } }) => {
      if (!event.original.shiftKey) return;
      corners.value = [event, event];
      sigma.setSetting('enableCameraPanning', false);
    });
  }
  sigma.on('moveBody', ({ event }) => (corners.value &&= [corners.value[0], event]));
}

function setUp() {
  if (!container.value) return;
  stage = createStage(container.value, look.value);
  listen(stage);
}

function show() {
  selection.hovered = undefined;
  stage?.show(graph.nodes, graph.edges);
}

/**
 * Loading Sigma, compiling its shaders and the first picture each get a task of their own. The stage stays hidden
 * meanwhile: to show it, the window would stand still until the GPU had drawn it, which is slow the first time.
 */
onMounted(async () => {
  await promiseTimeout(0);
  setUp();
  await promiseTimeout(0);
  show();
  await stage?.warmUp();
  isReady.value = true;
});
onBeforeUnmount(() => {
  stage?.sigma.kill();
  stage = undefined;
});
watch(look, (next) => stage?.restyle(next));
watch([() => graph.nodes, () => graph.edges], show, { flush: 'post' });
watch(
  () => selection.only,
  (term) => {
    const node = graph.nodeOf.get(term ?? '');
    if (node) void stage?.reveal(node);
  },
);
useResizeObserver(container, () => stage?.restyle());
// A script's font is fetched only once some text needs it.
useEventListener(document.fonts, 'loadingdone', () => stage?.restyle());

const camera = () => stage?.sigma.getCamera();
const zooms = [
  {
    keys: ['Equal', 'Shift+Equal', 'NumpadAdd'],
    hint: '+',
    label: 'Zoom in',
    icon: ZoomIn,
    run: () => camera()?.zoomIn(),
  },
  { keys: ['Minus', 'NumpadSubtract'], hint: '−', label: 'Zoom out', icon: ZoomOut, run: () => camera()?.zoomOut() },
  { keys: ['Digit0'], label: 'Fit the graph', icon: Maximize, run: () => camera()?.reset() },
];
useShortcuts('Graph view', zooms);

defineExpose({
  picture() {
    const legend = colouring.legend.map((entry) => ({ ...entry, color: resolve.value(entry.color) }));
    return writePicture(stage?.layers() ?? [], legend, look.value.ink);
  },
});
</script>

<template>
  <div class="canvas">
    <div
      ref="container"
      class="stage"
      :style="{ visibility: isReady ? undefined : 'hidden' }"
      role="img"
      :aria-label="`Graph of ${counted(graph.nodes.length, 'term')} and ${counted(graph.edges.length, 'edge')}`"
    />
    <div
      v-if="box"
      class="box"
      :style="Object.fromEntries(Object.entries(box).map(([side, at]) => [side, `${at}px`]))"
    />
    <div class="zoom" data-repeats>
      <AppButton v-for="{ label, icon, run } in zooms" :key="label" variant="quiet" :icon :label @click="run" />
    </div>
  </div>
</template>

<style scoped>
.canvas {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: hidden;
}

.stage {
  position: absolute;
  inset: 0;
}

.box {
  position: absolute;
  border: 1px dashed var(--accent);
  pointer-events: none;
}

.zoom {
  position: absolute;
  right: var(--space-1);
  bottom: var(--space-1);
  display: flex;
}
</style>
