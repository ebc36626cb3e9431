import { defineStore } from 'pinia';
import { computed, reactive, ref, watch } from 'vue';
import { bringBack, naming, type Step } from '#shared/lexicon/editing/edits';
import { filterEntries, sortEntries, type EntryFilter, type SortKey } from '#shared/lexicon/editing/find-entries';
import { entriesWith } from '#shared/lexicon/editing/fold';
import { lexiconView as view } from '../frame/navigation';
import { useProjects } from '../projects/store';
import { notices, notify } from '../ui/notices';
import { STATUSES } from './statuses';
import { useLexicon, useLexicons } from './store';
import { useSelection } from './use-selection';

const SHELVES = ['accepted', 'rejected'] as const;

/** The entries that the lexicon pane and the table list, and those of them that are selected. */
export const useEntries = defineStore('entries', () => {
  const projects = useProjects();
  const lexicons = useLexicons();
  const lexicon = useLexicon();
  const shelf = ref<(typeof SHELVES)[number]>('accepted');
  const filter = reactive<EntryFilter>({ search: '' });
  const order = reactive<{ by: SortKey; descending: boolean }>({ by: 'time', descending: true });
  /** The term that the arrow keys move from. */
  const current = ref<string>();

  const shelves = computed(() => ({
    accepted: entriesWith(lexicon.saved, 'seed', 'accepted'),
    rejected: entriesWith(lexicon.saved, 'rejected'),
  }));
  const segments = computed(() =>
    SHELVES.map((id) => ({ id, label: STATUSES[id].label, count: shelves.value[id].length })),
  );
  // Beside the queue, the latest decision is always on top.
  const sorted = computed(() =>
    view.value === 'table'
      ? sortEntries(shelves.value[shelf.value], order.by, order.descending)
      : sortEntries(shelves.value[shelf.value], 'time', true),
  );
  const isFiltered = computed(
    () => filter.search.trim() !== '' || filter.category !== undefined || filter.trait !== undefined,
  );
  const rows = computed(() => (isFiltered.value ? filterEntries(sorted.value, filter) : sorted.value));
  const cursor = computed(() =>
    current.value === undefined ? -1 : rows.value.findIndex(({ term }) => term === current.value),
  );
  const selection = useSelection(rows);
  const successor = ref<string>();
  /** What the editor shows: the selection, without a gap while a renamed term is on its way. */
  const chosen = computed(() =>
    selection.selected.value.length > 0
      ? selection.selected.value
      : [lexicon.saved.entries.get(successor.value ?? '') ?? []].flat(),
  );

  function clearFilter() {
    Object.assign(filter, { search: '', category: undefined, trait: undefined });
  }

  function deselect() {
    selection.clear();
    current.value = undefined;
  }

  watch(
    () => projects.current?.id,
    () => (view.value = 'curate'),
  );
  watch(
    () => lexicons.current?.id,
    () => {
      clearFilter();
      deselect();
    },
  );
  watch(
    () => lexicon.categories,
    (all) => {
      if (!all.some(({ name }) => name === filter.category)) filter.category = undefined;
    },
  );

  /** Selects a row as a click does: alone, with Ctrl or ⌘ as well as the others, with Shift up to it. */
  function pick(index: number, keys: Partial<Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>> = {}) {
    const row = Math.max(0, Math.min(index, rows.value.length - 1));
    if (keys.shiftKey) selection.extend(Math.max(0, cursor.value), row);
    else {
      if (!keys.ctrlKey && !keys.metaKey) selection.clear();
      selection.toggle(row);
    }
    current.value = rows.value.at(row)?.term;
  }

  /** Selects one term, and lists it if it is filtered out or on the other shelf. */
  function reveal(term: string) {
    const status = lexicon.saved.entries.get(term)?.status;
    if (!status || status === 'later') return;
    shelf.value = status === 'rejected' ? 'rejected' : 'accepted';
    if (!rows.value.some((row) => row.term === term)) clearFilter();
    pick(rows.value.findIndex((row) => row.term === term));
  }

  /** Takes a step after which `term` stands for the selected entries, and moves the selection with it. */
  async function replace(step: Step, term: string) {
    const from = current.value;
    successor.value = term;
    try {
      await lexicon.edit(step);
      // The click that left the field may have selected another term.
      if (current.value === from) reveal(term);
    } finally {
      successor.value = undefined;
    }
  }

  function sortBy(by: SortKey) {
    order.descending = by === order.by ? !order.descending : by === 'time' || by === 'weight';
    order.by = by;
  }

  /** The offer ends when another lexicon is opened, as it would act on that one. */
  function offerUndo(message: string, undo: () => Promise<void>) {
    const notice = notify(message, { label: 'Undo', run: undo });
    watch(
      () => lexicons.current?.id,
      () => notices.delete(notice),
      { once: true },
    );
  }

  async function remove(terms: string[]) {
    const deleted = terms.flatMap((term) => lexicon.draft.entries.get(term) ?? []);
    if (deleted.length === 0) return;
    const deleting = lexicon.mark(terms, null);
    const step = lexicon.draft.done.at(-1)?.id;
    await deleting;
    offerUndo(`Deleted ${naming(terms)}`, () =>
      lexicon.draft.done.at(-1)?.id === step ? lexicon.undo() : lexicon.edit(bringBack(deleted)),
    );
  }

  return {
    ...selection,
    view,
    shelf,
    segments,
    filter,
    isFiltered,
    order,
    rows,
    cursor,
    chosen,
    clearFilter,
    deselect,
    pick,
    reveal,
    replace,
    sortBy,
    offerUndo,
    remove,
  };
});
