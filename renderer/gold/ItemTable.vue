<script setup lang="ts" generic="Row extends { term: string; place: number }">
import { Scale } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import AppButton from '../ui/AppButton.vue';
import ListSearch from '../ui/ListSearch.vue';
import VirtualList from '../ui/VirtualList.vue';

/** The items of any kind of study, with what became of each, under a headline and a search. */
const { rows } = defineProps<{
  label: string;
  /** What an item is: a term, a hit or a document. */
  unit: string;
  rows: Row[];
  /** Those after the item's own. */
  headers: string[];
  /** The grid's columns, with the item's own and that of the button. */
  columns: string;
  /** With this listener, each row has a button to adjudicate it. */
  onDecide?: (place: number) => void;
}>();
defineSlots<{ headline(): unknown; tools?(): unknown; cells(props: { row: Row }): unknown }>();

const query = ref('');
const found = computed(() => {
  const sought = query.value.trim().toLowerCase();
  return rows.filter(({ term }) => term.toLowerCase().includes(sought));
});
</script>

<template>
  <div class="page column">
    <div class="row wrap">
      <div class="grow headline"><slot name="headline" /></div>
      <ListSearch v-model="query" :label="`Find a ${unit}`" />
      <slot name="tools" />
    </div>
    <div v-if="found.length > 0" class="table" role="table" :aria-label="label" :aria-rowcount="found.length + 1">
      <div class="line head muted small" role="row" aria-rowindex="1">
        <span v-for="header in [unit, ...headers]" :key="header" class="truncate" role="columnheader">{{
          header
        }}</span>
        <span v-if="onDecide" role="columnheader">Decide</span>
      </div>
      <VirtualList v-slot="{ item, index }" class="body" role="rowgroup" :items="found" :row-height="34">
        <div class="line" role="row" :aria-rowindex="index + 2">
          <span class="truncate strong" role="rowheader" :title="item.term"
            ><bdi>{{ item.term }}</bdi></span
          >
          <slot name="cells" :row="item" />
          <span v-if="onDecide" role="cell">
            <AppButton variant="quiet" :icon="Scale" :label="`Adjudicate ${item.term}`" @click="onDecide(item.place)" />
          </span>
        </div>
      </VirtualList>
    </div>
    <p v-else class="muted">No {{ unit }} fits.</p>
  </div>
</template>

<style scoped>
.page {
  flex: 1;
  gap: var(--space-2);
  width: min(1280px, 100%);
  min-height: 0;
  margin-inline: auto;
  padding: var(--space-3) var(--space-5) 0;
}

.headline {
  min-width: 240px;
}

:slotted(h2) {
  font-size: var(--text-lg);
}

.table {
  display: grid;
  flex: 1;
  grid-template: 30px minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}

.head,
.body {
  overflow-y: auto;
  scrollbar-gutter: stable;
}

.head > ::first-letter {
  text-transform: uppercase;
}

.line {
  display: grid;
  grid-template-columns: v-bind(columns);
  align-items: center;
  gap: var(--space-3);
  border-bottom: 1px solid var(--border);
}

.strong,
:slotted(.strong) {
  font-weight: 500;
}
</style>
