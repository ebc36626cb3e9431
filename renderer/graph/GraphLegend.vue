<script setup lang="ts">
import { formatCount } from '../ui/counts';
import ColorDot from '../ui/ColorDot.vue';
import { useColouring } from './colouring-store';
import { useGraphSelection } from './selection-store';

const colouring = useColouring();
const selection = useGraphSelection();
</script>

<template>
  <ul class="legend small" aria-label="Legend">
    <li v-for="({ label, color, terms }, place) in colouring.legend" :key="place">
      <button class="row" :title="`Select: ${label}`" @click="selection.select(terms)">
        <ColorDot :color />
        <bdi class="truncate">{{ label }}</bdi>
        <span class="muted number">{{ formatCount(terms.length) }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.legend {
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  min-height: 57px;
  max-height: 105px;
  overflow-y: auto;
  padding: var(--space-1) var(--space-2);
  border-top: 1px solid var(--border);
}

button {
  gap: 6px;
  max-width: clamp(180px, 14vw, 300px);
  height: 24px;
  padding: 0 var(--space-2);
  border-radius: var(--radius);
}

button:hover {
  background: var(--surface-hover);
}
</style>
