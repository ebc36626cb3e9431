<script setup lang="ts">
import { Minus, Pencil, Plus } from 'lucide-vue-next';
import { computed } from 'vue';
import { FIELD_LABELS, fieldText, type Diff, type EntryChange, type Field } from '#shared/lexicon/editing/diff';
import type { Entry } from '#shared/lexicon/editing/entry';
import { formatCount } from '../ui/counts';
import VirtualList from '../ui/VirtualList.vue';

const KINDS = {
  added: { icon: Plus, color: 'var(--positive)' },
  removed: { icon: Minus, color: 'var(--danger)' },
  changed: { icon: Pencil, color: 'var(--warning)' },
};
type Row = EntryChange | Diff['categories'][number];

const { diff } = defineProps<{ diff: Diff }>();

const rows = computed((): Row[] => [...diff.categories, ...diff.entries]);
const kindOf = ({ before, after }: Row) => (before ? (after ? 'changed' : 'removed') : 'added');
const summary = computed(() =>
  Object.keys(KINDS)
    .map((kind) => `${formatCount(diff.entries.filter((change) => kindOf(change) === kind).length)} ${kind}`)
    .join(' · '),
);

const textOf = (entry: Entry, field: Field) => fieldText(entry, field) || (field === 'contextual' ? 'no' : 'none');

function detailsOf(row: Row): string {
  if ('name' in row) return kindOf(row) === 'changed' ? 'Category: another colour' : 'Category';
  const { before, after, fields } = row;
  const entry = after ?? before;
  if (!entry) return '';
  const shown =
    before && after ? fields : (Object.keys(FIELD_LABELS) as Field[]).filter((field) => fieldText(entry, field));
  const earlier = (field: Field) => (before && after ? `${textOf(before, field)} → ` : '');
  return shown.map((field) => `${FIELD_LABELS[field]}: ${earlier(field)}${textOf(entry, field)}`).join(' · ');
}
</script>

<template>
  <p class="summary muted number" role="status">{{ rows.length > 0 ? `Terms: ${summary}` : 'No differences' }}</p>
  <VirtualList
    v-if="rows.length > 0"
    v-slot="{ item }"
    role="list"
    aria-label="Differences"
    :items="rows"
    :row-height="42"
  >
    <div class="change" role="listitem">
      <span class="row small" :style="{ color: KINDS[kindOf(item)].color }">
        <component :is="KINDS[kindOf(item)].icon" aria-hidden="true" /> {{ kindOf(item) }}
      </span>
      <span class="truncate"
        ><bdi>{{ 'name' in item ? item.name : item.term }}</bdi></span
      >
      <span class="details muted small" :title="detailsOf(item)">{{ detailsOf(item) }}</span>
    </div>
  </VirtualList>
</template>

<style scoped>
.summary {
  padding: var(--space-2) var(--space-5);
}

.details {
  max-height: 2lh;
  overflow: hidden;
}

.change {
  display: grid;
  grid-template-columns: 84px minmax(0, 1fr) minmax(0, 3fr);
  align-items: center;
  gap: var(--space-3);
  margin-inline: var(--space-5);
  border-top: 1px solid var(--border);
}
</style>
