import { computed, ref, type Ref } from 'vue';
import type { Named } from '#shared/record-parts';
import type { StoredRecords } from './use-records';

/** What a store that is built on `useCollection` offers to `CollectionMenu`. */
export interface RecordCollection<Item extends Named> {
  all: Item[];
  deleted: Item[];
  current: Item | undefined;
  open: (item: Item) => void;
  rename: (item: Item, name: string) => Promise<void>;
  remove: (item: Item) => Promise<void>;
  restore: (item: Item) => Promise<void>;
}

/** Projects, lexicons or studies: newest first, and one of them open. `chosen` keeps the id of that one. */
export function useCollection<Item extends Named>(
  { records, put }: StoredRecords<Item>,
  chosen: Ref<string | undefined> = ref(),
) {
  const sorted = computed(() => (records.value ?? []).toSorted((a, b) => b.createdAt - a.createdAt));
  const all = computed(() => sorted.value.filter(({ deletedAt }) => deletedAt === undefined));

  function open(item: Item) {
    chosen.value = item.id;
  }

  async function add(item: Item) {
    await put(item);
    open(item);
  }

  return {
    loaded: computed(() => records.value !== undefined),
    all,
    deleted: computed(() => sorted.value.filter(({ deletedAt }) => deletedAt !== undefined)),
    current: computed(() => all.value.find(({ id }) => id === chosen.value) ?? all.value.at(0)),
    open,
    add,
    put,
    rename: (item: Item, name: string) => put({ ...item, name }),
    remove: (item: Item) => put({ ...item, deletedAt: Date.now() }),
    restore: (item: Item) => add({ ...item, deletedAt: undefined }),
  };
}
