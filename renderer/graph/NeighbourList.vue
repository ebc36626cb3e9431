<script setup lang="ts">
import InlineNotice from '../ui/InlineNotice.vue';
import VirtualList from '../ui/VirtualList.vue';
import ColorDot from '../ui/ColorDot.vue';
import { useColouring } from './colouring-store';
import { useGraphSelection } from './selection-store';
import { useGraph } from './store';

const graph = useGraph();
const selection = useGraphSelection();
const colouring = useColouring();
</script>

<template>
  <InlineNotice tone="warning" class="reason">
    This computer offers no WebGL 2, so the graph cannot be drawn. Here is each term with its neighbours.
  </InlineNotice>
  <VirtualList
    v-slot="{ item: term }"
    :items="selection.matches"
    :row-height="34"
    role="list"
    aria-label="Terms and their neighbours"
  >
    <div class="row line" role="listitem">
      <ColorDot :color="colouring.colorOf(term)" />
      <button class="term truncate" @click="selection.select([term])">
        <bdi>{{ term }}</bdi>
      </button>
      <button
        v-for="other in graph.links.get(term)?.keys()"
        :key="other"
        class="neighbour small"
        title="Show the sentences"
        @click="selection.selectEdge(term, other)"
      >
        <bdi>{{ other }}</bdi>
      </button>
    </div>
  </VirtualList>
</template>

<style scoped>
.reason {
  margin: var(--space-3) var(--space-4);
}

.line {
  height: 100%;
  overflow: auto hidden;
  padding: 0 var(--space-4);
  scrollbar-width: none;
}

button {
  flex: none;
  height: 24px;
}

.term {
  width: 170px;
  font-weight: 600;
  text-align: start;
}

.neighbour {
  padding: 0 var(--space-2);
  border-radius: var(--radius);
  background: var(--surface-hover);
}
</style>
