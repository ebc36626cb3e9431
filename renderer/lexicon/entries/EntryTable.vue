<script setup lang="ts">
import { ArrowDown, ArrowUp, Square, SquareCheck } from 'lucide-vue-next';
import type { SortKey } from '#shared/lexicon/editing/find-entries';
import { useEntries } from '../../curation/entries-store';
import { days } from '../../ui/dates';
import VirtualList from '../../ui/VirtualList.vue';
import CategoryNames from './CategoryNames.vue';

const COLUMNS: { label: string; by?: SortKey }[] = [
  { label: 'Term', by: 'term' },
  { label: 'Categories', by: 'categories' },
  { label: 'Weight', by: 'weight' },
  { label: 'Exceptions and note' },
  { label: 'Decided', by: 'time' },
];

const entries = useEntries();
const { order } = entries;
</script>

<template>
  <div
    class="table column"
    role="grid"
    aria-label="Terms"
    aria-multiselectable="true"
    tabindex="0"
    :aria-rowcount="entries.rows.length + 1"
    :aria-activedescendant="entries.cursor < 0 ? undefined : `entry-${entries.cursor}`"
  >
    <div class="line head muted small" role="row" aria-rowindex="1">
      <div
        v-for="{ label, by } in COLUMNS"
        :key="label"
        role="columnheader"
        :aria-sort="by === order.by ? (order.descending ? 'descending' : 'ascending') : undefined"
      >
        <button v-if="by" class="row" @click="entries.sortBy(by)">
          {{ label }}
          <component :is="order.descending ? ArrowDown : ArrowUp" v-if="by === order.by" aria-hidden="true" />
        </button>
        <template v-else>{{ label }}</template>
      </div>
    </div>
    <VirtualList
      v-slot="{ item, index }"
      role="rowgroup"
      :items="entries.rows"
      :row-height="32"
      :active="entries.cursor"
    >
      <div
        :id="`entry-${index}`"
        class="line"
        role="row"
        :aria-rowindex="index + 2"
        :aria-selected="entries.isSelected(item.term)"
        @click="entries.pick(index, $event)"
      >
        <div class="row" role="gridcell">
          <component
            :is="entries.isSelected(item.term) ? SquareCheck : Square"
            class="box muted"
            aria-hidden="true"
            @click.stop="entries.pick(index, { ctrlKey: true, shiftKey: $event.shiftKey })"
          />
          <span class="truncate">
            <bdi class="term">{{ item.term }}</bdi>
            <span v-if="item.variants.length > 0" class="muted">, {{ item.variants.join(', ') }}</span>
          </span>
          <span v-if="item.status === 'seed'" class="tag muted small">seed</span>
          <span v-if="item.contextual" class="tag muted small" title="Depends on context">context</span>
        </div>
        <div role="gridcell"><CategoryNames :names="item.categories" /></div>
        <div class="truncate number" role="gridcell">{{ item.weight }}</div>
        <div class="truncate muted" role="gridcell" :title="item.note">
          {{ [...item.exceptions.map((phrase) => `not “${phrase}”`), item.note].filter(Boolean).join(' · ') }}
        </div>
        <div class="truncate muted small" role="gridcell">
          {{ days.format(item.time) }} · <bdi>{{ item.author }}</bdi>
        </div>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.table {
  flex: 1;
  min-height: 0;
  user-select: none;
  container-type: inline-size;
}

.line {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 1.5fr) 60px minmax(0, 2.2fr) minmax(0, 1.7fr);
  align-items: center;
  gap: var(--space-3);
  padding-inline: var(--space-4);
  border-bottom: 1px solid var(--border);
}

/* The editor beside the table shows the rest. */
@container (width < 620px) {
  .line {
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr) 60px;
  }

  .line > :nth-child(n + 4) {
    display: none;
  }
}

.head {
  flex: none;
  height: 30px;
  overflow: hidden;
  white-space: nowrap;
}

.head,
[role='rowgroup'] {
  scrollbar-gutter: stable;
}

.head button {
  gap: 2px;
}

.head > :first-child {
  padding-inline-start: var(--space-5);
}

[aria-selected='false']:hover {
  background: var(--surface-hover);
}

[aria-selected='true'] {
  background: var(--accent-soft);
}

.box {
  cursor: pointer;
}

.term {
  font-weight: 500;
}

.tag {
  padding-inline: 6px;
  border: 1px solid var(--border);
  border-radius: 99px;
}
</style>
