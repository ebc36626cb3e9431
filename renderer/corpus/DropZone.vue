<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { ref, useTemplateRef } from 'vue';
import { droppedPaths } from '../engine';

/** Takes dropped files and folders. Of two nested zones, the inner one takes them. */
defineProps<{ label: string }>();
const emit = defineEmits<{ paths: [paths: string[]] }>();

const zone = useTemplateRef('zone');
const over = ref(false);

const aimsHere = ({ target, dataTransfer }: DragEvent) =>
  dataTransfer?.types.includes('Files') === true && target instanceof Element && target.closest('.zone') === zone.value;

useEventListener(window, 'dragover', (event) => {
  over.value = aimsHere(event);
  if (over.value) event.preventDefault();
});
useEventListener(window, 'dragleave', ({ relatedTarget }) => {
  if (relatedTarget === null) over.value = false;
});

async function drop(event: DragEvent) {
  over.value = false;
  if (!aimsHere(event) || event.defaultPrevented) return;
  event.preventDefault();
  emit('paths', await droppedPaths(event.dataTransfer?.files ?? []));
}
</script>

<template>
  <div ref="zone" class="zone" @drop="drop">
    <slot />
    <div v-if="over" class="target">
      <span>{{ label }}</span>
    </div>
  </div>
</template>

<style scoped>
.zone {
  position: relative;
}

.target {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  border: 2px dashed var(--accent);
  border-radius: var(--radius-lg);
  background: color-mix(in srgb, var(--accent-soft) 55%, transparent);
  pointer-events: none;
}

.target span {
  padding: var(--space-2) var(--space-4);
  border-radius: var(--radius);
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 600;
}
</style>
