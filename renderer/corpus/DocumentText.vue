<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { rowAt } from '#shared/arrays/rows';
import type { MarkedDocument } from '#shared/corpus/marked-document';
import { blockStarts, piecesOf } from '#shared/corpus/text-blocks';

/** Draws only the paragraphs in view, and keeps the `current` match among them. */
const { document, current } = defineProps<{ document: MarkedDocument; current: number }>();

const [CHARACTERS_PER_LINE, LINE_HEIGHT, GAP] = [100, 22, 12];
const viewport = useTemplateRef<HTMLElement>('viewport');
const starts = computed(() => blockStarts(document.text));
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

function showCurrent() {
  if (current >= document.starts.length) return;
  virtualizer.value.scrollToIndex(rowAt(starts.value, document.starts[current]), { align: 'center' });
}

watch(() => current, showCurrent, { flush: 'post' });
onMounted(() => {
  // The virtualizer takes hold of its viewport only after this.
  requestAnimationFrame(showCurrent);
  viewport.value?.focus();
});
</script>

<template>
  <div ref="viewport" class="viewport" role="document" aria-label="Text" tabindex="0">
    <div class="blocks" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <p
        v-for="{ index, start } in virtualizer.getVirtualItems()"
        :key="index"
        :ref="measure"
        :data-index="index"
        dir="auto"
        :style="{ top: `${start}px` }"
      >
        <template v-for="({ text, match }, place) in piecesOf(document, starts[index], starts[index + 1])" :key="place">
          <mark v-if="match !== undefined" :aria-current="match === current">{{ text }}</mark>
          <template v-else>{{ text }}</template>
        </template>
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

mark[aria-current='true'] {
  outline: 2px solid var(--gold);
  font-weight: 600;
}
</style>
