<script setup lang="ts" generic="Item">
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, nextTick, onMounted, useTemplateRef, watch } from 'vue';

/** Draws only the rows in view. The slot's element fills its row and carries the row's role. */
const { items, rowHeight, growing, active } = defineProps<{
  items: readonly Item[];
  rowHeight: number;
  /** Whether a row grows beyond `rowHeight` to show all that it holds. */
  growing?: boolean;
  /** The index of a row to keep in view. */
  active?: number;
}>();
defineSlots<{ default(props: { item: Item; index: number }): unknown }>();

const viewport = useTemplateRef('viewport');
const virtualizer = useVirtualizer(
  computed(() => ({
    count: items.length,
    getScrollElement: () => viewport.value,
    estimateSize: () => rowHeight,
    overscan: 8,
  })),
);

function measure(row: unknown) {
  if (growing && row instanceof HTMLElement)
    void nextTick(() => row.isConnected && virtualizer.value.measureElement(row));
}

function showActive() {
  if (active !== undefined && active >= 0) virtualizer.value.scrollToIndex(active);
}

watch(() => active, showActive, { flush: 'post' });
// The virtualizer takes hold of its viewport only after this.
onMounted(() => active && requestAnimationFrame(showActive));
</script>

<template>
  <div ref="viewport" class="viewport" tabindex="0">
    <div class="rows" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, start } in virtualizer.getVirtualItems()"
        :key="index"
        :ref="measure"
        class="slot stack"
        :data-index="index"
        :style="{ top: `${start}px`, [growing ? 'minHeight' : 'height']: `${rowHeight}px` }"
      >
        <slot :item="items[index]" :index />
      </div>
    </div>
  </div>
</template>

<style scoped>
.rows {
  position: relative;
}

.slot {
  position: absolute;
  inset-inline: 0;
}
</style>
