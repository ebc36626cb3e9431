<script setup lang="ts" generic="Item extends Named">
import { ArchiveRestore, ChevronsUpDown, Pencil, Plus, Trash2 } from 'lucide-vue-next';
import { computed, shallowRef } from 'vue';
import type { Named } from '../db/records';
import type { Collection } from '../db/use-collection';
import AppButton from '../ui/AppButton.vue';
import AppMenu from '../ui/AppMenu.vue';
import type { MenuItem } from '../ui/menu';
import NameDialog from '../ui/NameDialog.vue';
import { notify } from '../ui/notices';

/** Switches between, renames, deletes and brings back projects, lexicons or studies. */
const {
  collection,
  noun,
  extra = [],
  actions = [],
  forDeleted = [],
} = defineProps<{
  collection: Collection<Item>;
  noun: string;
  /** More ways to make one. */
  extra?: MenuItem[];
  /** More to do with the current one. */
  actions?: MenuItem[];
  forDeleted?: MenuItem[];
}>();
const emit = defineEmits<{ create: [] }>();
const renaming = shallowRef<Item>();

async function remove(item: Item) {
  const { restore } = collection;
  await collection.remove(item);
  notify(`Deleted “${item.name}”. The ${noun} menu can bring it back at any time.`, {
    label: 'Undo',
    run: () => restore(item),
  });
}

const groups = computed<MenuItem[][]>(() => {
  const { all, deleted, current, open, restore } = collection;
  return [
    all.map((item) => ({
      label: item.name,
      checked: item === current,
      run: () => open(item),
    })),
    [
      {
        label: `New ${noun}…`,
        icon: Plus,
        run: () => emit('create'),
      },
      ...extra,
    ],
    current
      ? [
          ...actions,
          { label: `Rename ${noun}…`, icon: Pencil, run: () => (renaming.value = current) },
          { label: `Delete ${noun}`, icon: Trash2, run: () => remove(current) },
        ]
      : [],
    deleted.map((item) => ({ label: `Bring back “${item.name}”`, icon: ArchiveRestore, run: () => restore(item) })),
    forDeleted,
  ].filter((group) => group.length > 0);
});
</script>

<template>
  <div class="collection">
    <AppMenu :groups>
      <AppButton class="trigger" variant="quiet" :aria-label="`Switch ${noun}: ${collection.current?.name ?? 'none'}`">
        <span class="truncate" dir="auto">{{ collection.current?.name ?? `No ${noun}` }}</span>
        <ChevronsUpDown class="muted" aria-hidden="true" />
      </AppButton>
    </AppMenu>
    <NameDialog
      v-if="renaming"
      :title="`Rename ${noun}`"
      action="Rename"
      :initial="renaming.name"
      @save="collection.rename(renaming, $event)"
      @close="renaming = undefined"
    />
  </div>
</template>

<style scoped>
.collection {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
}

.collection .trigger {
  justify-content: space-between;
  padding-inline: var(--space-2);
  color: var(--text);
}
</style>
