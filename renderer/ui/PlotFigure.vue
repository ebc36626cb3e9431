<script setup lang="ts">
import type { PlotOptions } from '@observablehq/plot';
import { useElementSize } from '@vueuse/core';
import { useTemplateRef, watchPostEffect } from 'vue';
import { drawPlot } from './plots';

/** An Observable Plot as wide as its parent. `label` says in words what it shows. */
const { options } = defineProps<{ options: PlotOptions; label: string }>();
/** A click on an element that has `data-datum` gives that number. */
const emit = defineEmits<{ pick: [datum: number] }>();
const frame = useTemplateRef<HTMLElement>('frame');
const { width } = useElementSize(frame);

watchPostEffect(() => {
  if (width.value > 0) frame.value?.replaceChildren(drawPlot({ ...options, width: width.value }));
});

function pick({ target }: MouseEvent) {
  const datum = target instanceof Element ? target.getAttribute('data-datum') : null;
  if (datum !== null) emit('pick', Number(datum));
}
</script>

<template>
  <div ref="frame" class="plot" role="img" :aria-label="label" @click="pick" />
</template>

<style scoped>
.plot {
  contain: inline-size;
}

.plot :deep(svg) {
  display: block;
  font: var(--text-sm) var(--font);
}

.plot :deep([data-datum]) {
  cursor: pointer;
}

.plot :deep(rect[data-datum]:hover) {
  fill-opacity: 0.07;
}

.plot :deep(circle[data-datum]:hover) {
  stroke-opacity: 0.15;
}
</style>
