<script setup lang="ts">
import { computed } from 'vue';
import { formatCount } from '../ui/counts';
import { COLOURINGS, useColouring } from './colouring-store';
import { useGraph } from './store';

const NODE_COUNTS = [10, 20, 40, 60, 80, 100, 150, 200, 300, 500, 1000, 2000];

const graph = useGraph();
const colouring = useColouring();
const countStep = computed({
  get: () => NODE_COUNTS.indexOf(graph.nodeCount),
  set: (step) => (graph.nodeCount = NODE_COUNTS[step]),
});
</script>

<template>
  <div class="row controls small">
    <label class="row">
      <span class="muted">Edges</span>
      <select v-model="graph.relation" class="input">
        <option value="co-occurrence">Co-occurrence</option>
        <option value="similarity">Similarity</option>
      </select>
    </label>
    <label class="row">
      <span class="muted">Colour</span>
      <select v-model="colouring.by" class="input">
        <option v-for="(label, id) in COLOURINGS" :key="id" :value="id">{{ label }}</option>
      </select>
    </label>
    <label class="row">
      <span class="muted">Nodes</span>
      <input
        v-model.number="countStep"
        type="range"
        :max="NODE_COUNTS.length - 1"
        :aria-valuetext="`${graph.nodeCount}`"
      />
      <span class="number" aria-hidden="true">{{ formatCount(graph.nodeCount) }}</span>
    </label>
    <label class="row">
      <span class="muted">Least strength</span>
      <input v-model.number="graph.minStrength" type="range" max="1" step="0.02" />
      <span class="number" aria-hidden="true">{{ graph.minStrength.toFixed(2) }}</span>
    </label>
  </div>
</template>

<style scoped>
.controls {
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-4);
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--border);
}

input {
  width: clamp(72px, 6.5vw, 160px);
}

.number {
  min-width: 2.6em;
}
</style>
