<script setup lang="ts">
import { Maximize2, Pencil, Plus } from 'lucide-vue-next';
import { computed, ref, watch } from 'vue';
import { useEntries } from '../../curation/entries-store';
import { useQueue } from '../../curation/queue-store';
import { STATUSES } from '../../curation/statuses';
import AppButton from '../../ui/AppButton.vue';
import { formatCount } from '../../ui/counts';
import ListRow from '../../ui/ListRow.vue';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import { useShortcuts } from '../../ui/shortcuts';
import VirtualList from '../../ui/VirtualList.vue';
import AddTermsDialog from '../entries/AddTermsDialog.vue';
import CategoryNames from '../entries/CategoryNames.vue';
import EditDialog from '../entries/EditDialog.vue';
import EntryFilters from '../entries/EntryFilters.vue';
import FilterSummary from '../entries/FilterSummary.vue';

const EMPTY = {
  accepted: 'Your seeds and the terms that you accept gather here.',
  rejected: 'Terms that you reject gather here, and are not suggested again.',
};

const entries = useEntries();
const queue = useQueue();
const dialog = ref<'add' | 'edit'>();
const selected = computed(() => entries.chosen.length);

function choose(index: number, event: MouseEvent) {
  entries.pick(index, event);
  queue.inspect(entries.rows[index].term);
}

/** Without a selection it edits the top row, which is the term that was just decided. */
function edit() {
  if (selected.value === 0) entries.pick(0);
  if (selected.value > 0) dialog.value = 'edit';
}

function closeEditor() {
  dialog.value = undefined;
  if (queue.inspected === undefined) entries.deselect();
}

// The selection and the evidence go together: back in the queue nothing is selected, and a renamed term stays in view.
watch(
  () => queue.inspected,
  (term) => term ?? entries.deselect(),
  { immediate: true },
);
watch(
  () => (selected.value === 1 ? entries.chosen[0].term : undefined),
  (term) => {
    if (term !== undefined && queue.inspected !== undefined) queue.inspect(term);
  },
);

useShortcuts('Lexicon pane', [
  { keys: ['KeyE'], label: 'Edit the selected terms, or the latest one', run: edit },
  { keys: ['KeyN'], label: 'Add terms', run: () => (dialog.value = 'add') },
]);
</script>

<template>
  <section class="entries" aria-label="Lexicon">
    <div class="tools stack">
      <SegmentedControl v-model="entries.shelf" label="Terms to show" :segments="entries.segments" />
      <EntryFilters />
      <FilterSummary />
    </div>
    <VirtualList
      v-if="entries.rows.length > 0"
      :key="entries.shelf"
      v-slot="{ item, index }"
      role="list"
      :aria-label="`${STATUSES[entries.shelf].label} terms`"
      :items="entries.rows"
      :row-height="28"
    >
      <ListRow :current="entries.isSelected(item.term)" @choose="choose(index, $event)" @dblclick="edit">
        <component
          :is="STATUSES[item.status].icon"
          :style="{ color: STATUSES[item.status].color }"
          aria-hidden="true"
        />
        <span class="grow truncate">
          <bdi>{{ item.term }}</bdi>
          <span v-if="item.variants.length > 0" class="muted small" :title="item.variants.join(', ')">
            +{{ item.variants.length }}</span
          >
        </span>
        <CategoryNames v-if="item.categories.length > 0" class="categories muted small" :names="item.categories" />
        <span v-else-if="item.status === 'seed'" class="muted small">seed</span>
      </ListRow>
    </VirtualList>
    <p v-else class="grow muted">{{ entries.isFiltered ? 'No term fits.' : EMPTY[entries.shelf] }}</p>
    <footer class="row">
      <AppButton variant="quiet" :icon="Plus" aria-label="Add terms" @click="dialog = 'add'">Add</AppButton>
      <AppButton variant="quiet" :icon="Pencil" :disabled="entries.rows.length === 0" @click="edit">
        Edit {{ selected > 1 ? formatCount(selected) : '' }}
      </AppButton>
      <span class="grow" />
      <AppButton variant="quiet" :icon="Maximize2" label="Expand the lexicon" @click="entries.view = 'table'" />
    </footer>
    <AddTermsDialog v-if="dialog === 'add'" @close="dialog = undefined" />
    <EditDialog v-if="dialog === 'edit'" @close="closeEditor" />
  </section>
</template>

<style scoped>
.entries {
  background: var(--surface-sunken);
}

.tools {
  gap: var(--space-2);
  margin: var(--space-2);
}

.categories {
  max-width: 40%;
}

p {
  padding: var(--space-5);
  text-align: center;
}

footer {
  gap: 0;
  padding: var(--space-1) var(--space-2);
  border-top: 1px solid var(--border);
}
</style>
