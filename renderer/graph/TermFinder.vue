<script setup lang="ts">
import { computed, useId } from 'vue';
import { STATUSES } from '../curation/statuses';
import ColorDot from '../ui/ColorDot.vue';
import ListSearch from '../ui/ListSearch.vue';
import { useShortcuts } from '../ui/shortcuts';
import VirtualList from '../ui/VirtualList.vue';
import { useColouring } from './colouring-store';
import { useGraphSelection } from './selection-store';

const selection = useGraphSelection();
const colouring = useColouring();
const id = useId();
const rows = computed(() =>
  selection.matches.map((term) => {
    const status = colouring.statusOf(term);
    return { term, status: status && STATUSES[status] };
  }),
);
const active = computed(() => selection.matches.indexOf(selection.current ?? ''));
const query = computed({ get: () => selection.query, set: selection.search });

function pick(term: string, event: MouseEvent) {
  if (event.shiftKey || event.ctrlKey || event.metaKey) selection.toggle(term);
  else selection.select([term]);
}

const move = (by: number) => (key: string) => {
  selection.step(by, key.startsWith('Shift'));
};
useShortcuts('Terms', [
  { keys: ['ArrowDown', 'KeyJ'], label: 'Next term', repeats: true, run: move(1) },
  { keys: ['ArrowUp', 'KeyK'], label: 'Previous term', repeats: true, run: move(-1) },
  { keys: ['Shift+ArrowDown'], label: 'Select the next too', repeats: true, run: move(1) },
  { keys: ['Shift+ArrowUp'], label: 'Select the previous too', repeats: true, run: move(-1) },
  { keys: ['Mod+KeyA'], label: 'Select all that match', run: () => selection.select(selection.matches) },
]);
</script>

<template>
  <div class="finder column">
    <ListSearch v-model="query" label="Search the graph" @enter="selection.step(1)" />
    <VirtualList
      v-if="rows.length > 0"
      v-slot="{ item: { term, status }, index }"
      :items="rows"
      :row-height="28"
      :active
      role="listbox"
      aria-label="Terms"
      aria-multiselectable="true"
      :aria-activedescendant="active < 0 ? undefined : `${id}-${active}`"
    >
      <div
        :id="`${id}-${index}`"
        class="row term"
        role="option"
        :aria-selected="selection.terms.has(term)"
        :aria-posinset="index + 1"
        :aria-setsize="rows.length"
        @click="pick(term, $event)"
      >
        <ColorDot :color="colouring.colorOf(term)" />
        <span class="grow truncate"
          ><bdi>{{ term }}</bdi></span
        >
        <component
          :is="status.icon"
          v-if="status"
          role="img"
          :aria-label="status.label"
          :aria-hidden="false"
          :style="{ color: status.color }"
        />
      </div>
    </VirtualList>
    <p v-else class="muted" role="status">No term in the graph matches.</p>
  </div>
</template>

<style scoped>
.finder {
  min-height: 0;
}

input,
p {
  margin: var(--space-2) var(--space-3);
}

.term {
  height: 100%;
  padding: 0 var(--space-4);
  cursor: pointer;
  user-select: none;
}

.term:hover {
  background: var(--surface-hover);
}

.term[aria-selected='true'] {
  background: var(--accent-soft);
}
</style>
