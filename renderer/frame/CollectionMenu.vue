<script setup lang="ts" generic="Item extends Named">
import { ArchiveRestore, ChevronsUpDown, Pencil, Plus, Trash2 } from 'lucide-vue-next';
import { computed, shallowRef } from 'vue';
import type { Named } from '#shared/record-parts';
import type { RecordCollection } from '../db/use-collection';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';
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
  running = [],
} = defineProps<{
  collection: RecordCollection<Item>;
  noun: string;
  /** More ways to make one. */
  extra?: MenuItem[];
  /** More to do with the current one. */
  actions?: MenuItem[];
  forDeleted?: MenuItem[];
  /** The names of jobs that leaving the current one would cancel. */
  running?: string[];
}>();
const emit = defineEmits<{ create: [] }>();
const renaming = shallowRef<Item>();

/** The way out that was chosen, while the user is asked about the jobs that it would cancel. */
const leaving = shallowRef<{ jobs: string; run: MenuItem['run'] }>();
const askingFirst = (item: MenuItem): MenuItem =>
  running.length === 0 || item.checked
    ? item
    : {
        ...item,
        run: () =>
          (leaving.value = { jobs: running.map((name) => `${name} is still running.`).join(' '), run: item.run }),
      };

async function leave() {
  const run = leaving.value?.run;
  leaving.value = undefined;
  await run?.();
}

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
    all
      .map((item) => ({
        label: item.name,
        checked: item === current,
        run: () => open(item),
      }))
      .map(askingFirst),
    [
      {
        label: `New ${noun}…`,
        icon: Plus,
        run: () => emit('create'),
      },
      ...extra,
    ].map(askingFirst),
    current
      ? [
          ...actions,
          { label: `Rename ${noun}…`, icon: Pencil, run: () => (renaming.value = current) },
          askingFirst({ label: `Delete ${noun}`, icon: Trash2, run: () => remove(current) }),
        ]
      : [],
    deleted.map((item) =>
      askingFirst({ label: `Bring back “${item.name}”`, icon: ArchiveRestore, run: () => restore(item) }),
    ),
    forDeleted,
  ].filter((group) => group.length > 0);
});
</script>

<template>
  <div class="collection stack">
    <AppMenu :groups>
      <AppButton class="trigger" variant="quiet" :aria-label="`Switch ${noun}: ${collection.current?.name ?? 'none'}`">
        <span class="truncate" dir="auto">{{ collection.current?.name ?? `No ${noun}` }}</span>
        <ChevronsUpDown class="muted" aria-hidden="true" />
      </AppButton>
    </AppMenu>
    <AppDialog
      v-if="leaving"
      :title="`Leave this ${noun}?`"
      :description="`${leaving.jobs} Leaving cancels what is not finished.`"
      @close="leaving = undefined"
    >
      <template #actions>
        <AppButton @click="leaving = undefined">Stay</AppButton>
        <AppButton variant="danger" @click="leave">Leave</AppButton>
      </template>
    </AppDialog>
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
  min-width: 0;
}

@media (width < 1100px) {
  .collection {
    max-width: 150px;
  }
}

.collection .trigger {
  justify-content: space-between;
  padding-inline: var(--space-2);
  color: var(--text);
}
</style>
