<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { rowAt } from '#shared/arrays/rows';
import { blockStarts } from '#shared/browse/text-blocks';

/** Draws only the paragraphs in view. The slot fills each, with `aria-current` at the offset `place`, which is shown. */
const { text, place, align } = defineProps<{ text: string; place?: number; align: 'center' | 'nearest' }>();
defineSlots<{ default(props: { from: number; to: number }): unknown }>();

const CHARACTERS_PER_LINE = 100;
const LINE_HEIGHT = 22;
const GAP = 12;
const SETTLING_FRAMES = 12;
const viewport = useTemplateRef<HTMLElement>('viewport');
const starts = computed(() => blockStarts(text));
const virtualizer = useVirtualizer(
  computed(() => ({
    count: starts.value.length - 1,
    getScrollElement: () => viewport.value,
    estimateSize: (block: number) =>
      GAP + LINE_HEIGHT * Math.ceil((starts.value[block + 1] - starts.value[block]) / CHARACTERS_PER_LINE),
    overscan: 3,
  })),
);

function measure(element: unknown) {
  if (element instanceof Element) virtualizer.value.measureElement(element);
}

/** Paragraphs move for a few frames as their neighbours are measured, and one can be taller than the view. */
async function showPlace() {
  for (let frame = 0; frame < SETTLING_FRAMES && place !== undefined; frame++) {
    const mark = viewport.value?.querySelector('[aria-current=true]');
    if (mark) mark.scrollIntoView({ block: align });
    else
      viewport.value?.scrollTo({ top: virtualizer.value.getOffsetForIndex(rowAt(starts.value, place), 'start')?.[0] });
    await new Promise(requestAnimationFrame);
  }
}

watch(() => place, showPlace, { flush: 'post' });
onMounted(showPlace);
defineExpose({ focus: () => viewport.value?.focus() });
</script>

<template>
  <div ref="viewport" class="viewport" role="document" aria-label="Text" tabindex="0">
    <div class="blocks" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <p
        v-for="{ index, start } in virtualizer.getVirtualItems()"
        :key="index"
        :ref="measure"
        :data-index="index"
        :data-from="starts[index]"
        dir="auto"
        :style="{ top: `${start}px` }"
      >
        <slot :from="starts[index]" :to="starts[index + 1]" />
      </p>
    </div>
  </div>
</template>

<style scoped>
.viewport {
  border-radius: var(--radius);
  background: var(--surface-sunken);
}

.blocks {
  position: relative;
}

p {
  position: absolute;
  inset-inline: var(--space-4);
  padding-top: var(--space-3);
  line-height: 22px;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
