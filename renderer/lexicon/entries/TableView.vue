<script setup lang="ts">
import { GitMerge, ListPlus, Plus, Tags } from 'lucide-vue-next';
import { computed, ref, useTemplateRef } from 'vue';
import { useEntries } from '../../curation/entries-store';
import AppButton from '../../ui/AppButton.vue';
import { counted } from '../../ui/counts';
import EmptyState from '../../ui/EmptyState.vue';
import { leaveField } from '../../ui/fields';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import { useShortcuts } from '../../ui/shortcuts';
import AddTermsDialog from './AddTermsDialog.vue';
import CategoriesDialog from './CategoriesDialog.vue';
import EntryEditor from './EntryEditor.vue';
import EntryFilters from './EntryFilters.vue';
import EntryTable from './EntryTable.vue';
import FilterSummary from './FilterSummary.vue';
import MergeDialog from './MergeDialog.vue';

const DIALOGS = { add: AddTermsDialog, categories: CategoriesDialog, merge: MergeDialog };

const entries = useEntries();
const dialog = ref<keyof typeof DIALOGS>();
const tools = useTemplateRef<HTMLElement>('tools');
const side = useTemplateRef<HTMLElement>('side');
const terms = computed(() => entries.chosen.map(({ term }) => term));

const step = (rows: number) => (key: string) =>
  entries.pick(entries.cursor + rows, { shiftKey: key.startsWith('Shift') });
const withShift = (...keys: string[]) => [...keys, ...keys.map((key) => `Shift+${key}`)];

async function remove() {
  const place = entries.rows.findIndex(({ term }) => entries.isSelected(term));
  await entries.remove(terms.value);
  if (place >= 0) entries.pick(place);
}

useShortcuts('Table', [
  {
    keys: withShift('ArrowDown', 'KeyJ'),
    hint: '↓',
    label: 'Next term; with Shift, select it too',
    repeats: true,
    run: step(1),
  },
  {
    keys: withShift('ArrowUp', 'KeyK'),
    hint: '↑',
    label: 'Previous term; with Shift, select it too',
    repeats: true,
    run: step(-1),
  },
  { keys: ['Mod+KeyA'], label: 'Select all that are listed', run: entries.selectAll },
  { keys: ['Escape'], label: 'Select none, or leave a field', run: entries.deselect },
  { keys: ['KeyE'], label: 'Edit the selected terms', run: () => side.value?.querySelector('input')?.focus() },
  { keys: ['Delete', 'Backspace'], label: 'Delete the selected terms', run: remove },
  { keys: ['KeyN'], label: 'Add terms', run: () => (dialog.value = 'add') },
  { keys: ['Slash', 'Mod+KeyF'], label: 'Find terms', run: () => tools.value?.querySelector('input')?.focus() },
]);
</script>

<template>
  <div ref="tools" class="row toolbar" @keydown.esc.prevent="leaveField">
    <SegmentedControl v-model="entries.shelf" class="shelves" label="Terms to show" :segments="entries.segments" />
    <EntryFilters class="filters" />
    <div class="grow"><FilterSummary class="summary" /></div>
    <AppButton :icon="Tags" label="Categories" folds @click="dialog = 'categories'" />
    <AppButton :icon="GitMerge" label="Import or merge" folds @click="dialog = 'merge'" />
    <AppButton variant="primary" :icon="Plus" @click="dialog = 'add'">Add terms</AppButton>
  </div>
  <div class="body">
    <EntryTable v-if="entries.rows.length > 0" />
    <EmptyState v-else :icon="ListPlus" :title="entries.isFiltered ? 'No term fits' : `No ${entries.shelf} terms yet`">
      {{
        entries.isFiltered
          ? 'Search for less, or show all.'
          : 'Decide on suggestions, add terms of your own, or import a file.'
      }}
    </EmptyState>
    <section ref="side" class="side stack" aria-label="Selected terms" @keydown.esc.prevent="leaveField">
      <div class="row">
        <h2 class="grow number">
          {{ terms.length > 0 ? `${counted(terms.length, 'term')} selected` : 'Nothing selected' }}
        </h2>
        <AppButton v-if="terms.length < entries.rows.length" variant="quiet" @click="entries.selectAll"
          >Select all</AppButton
        >
        <AppButton v-else-if="terms.length > 0" variant="quiet" @click="entries.deselect">Select none</AppButton>
      </div>
      <EntryEditor v-if="terms.length > 0" :chosen="entries.chosen" />
      <p v-else class="muted">
        Click a term to edit it. Tick several, or hold Shift, to change them together or to merge them as variants.
      </p>
    </section>
  </div>
  <component :is="DIALOGS[dialog]" v-if="dialog" @close="dialog = undefined" />
</template>

<style scoped>
.shelves {
  flex-wrap: nowrap;
  white-space: nowrap;
}

.filters {
  width: clamp(180px, 20%, 340px);
}

.summary {
  max-width: max-content;
}

.body {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(300px, 24%, 380px);
  min-height: 0;
}

.side {
  align-content: start;
  gap: var(--space-2);
  overflow-y: auto;
  padding: var(--space-2) var(--space-4) var(--space-4);
  border-inline-start: 1px solid var(--border);
  background: var(--surface-sunken);
}
</style>
