<script setup lang="ts">
import type { PlotOptions } from '@observablehq/plot';
import { useElementSize } from '@vueuse/core';
import { useTemplateRef, watchPostEffect } from 'vue';
import { drawPlot } from './plots';

/** An Observable Plot as wide as its parent. `label` says in words what it shows. */
const { options } = defineProps<{ options: PlotOptions; label: string }>();
const frame = useTemplateRef<HTMLElement>('frame');
const { width } = useElementSize(frame);

watchPostEffect(() => {
  if (width.value > 0) frame.value?.replaceChildren(drawPlot({ ...options, width: width.value }));
});
</script>

<template>
  <div ref="frame" class="plot" role="img" :aria-label="label" />
</template>

<style scoped>
.plot {
  contain: inline-size;
}

.plot :deep(svg) {
  display: block;
  font: var(--text-sm) var(--font);
}
</style>
