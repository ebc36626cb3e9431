<script setup lang="ts">
import { Minus, Pencil, Plus } from 'lucide-vue-next';
import { computed } from 'vue';
import {
  FIELD_LABELS,
  fieldText,
  shownField,
  type Diff,
  type EntryChange,
  type EntryField,
} from '#shared/lexicon/editing/diff';
import { formatCount } from '../../ui/counts';
import VirtualList from '../../ui/VirtualList.vue';

const KINDS = {
  added: { icon: Plus, color: 'var(--positive)' },
  removed: { icon: Minus, color: 'var(--danger)' },
  changed: { icon: Pencil, color: 'var(--warning)' },
};
type Row = EntryChange | Diff['categories'][number];

const { diff } = defineProps<{ diff: Diff; unsummed?: boolean }>();

const rows = computed((): Row[] => [...diff.categories, ...diff.entries]);
const kindOf = ({ before, after }: Row) => (before ? (after ? 'changed' : 'removed') : 'added');
const summary = computed(() =>
  Object.keys(KINDS)
    .map((kind) => `${formatCount(diff.entries.filter((change) => kindOf(change) === kind).length)} ${kind}`)
    .join(' · '),
);

function detailsOf(row: Row): string {
  if ('name' in row) return kindOf(row) === 'changed' ? 'Category: another colour' : 'Category';
  const { before, after, fields } = row;
  const entry = after ?? before;
  if (!entry) return '';
  const shown =
    before && after ? fields : (Object.keys(FIELD_LABELS) as EntryField[]).filter((field) => fieldText(entry, field));
  const earlier = (field: EntryField) => (before && after ? `${shownField(before, field)} → ` : '');
  return shown.map((field) => `${FIELD_LABELS[field]}: ${earlier(field)}${shownField(entry, field)}`).join(' · ');
}
</script>

<template>
  <p v-if="!unsummed" class="summary muted number" role="status">
    {{ rows.length > 0 ? `Terms: ${summary}` : 'No differences' }}
  </p>
  <VirtualList
    v-if="rows.length > 0"
    v-slot="{ item }"
    role="list"
    aria-label="Differences"
    :items="rows"
    :row-height="42"
    growing
  >
    <div class="change" role="listitem">
      <span class="row small" :style="{ color: KINDS[kindOf(item)].color }">
        <component :is="KINDS[kindOf(item)].icon" aria-hidden="true" /> {{ kindOf(item) }}
      </span>
      <span class="truncate"
        ><bdi>{{ 'name' in item ? item.name : item.term }}</bdi></span
      >
      <span class="details muted small">{{ detailsOf(item) }}</span>
    </div>
  </VirtualList>
</template>

<style scoped>
.summary {
  padding: var(--space-2) var(--space-5);
}

.details {
  padding-block: var(--space-1);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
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
