import { computed, shallowRef, type Ref } from 'vue';

/** Several rows of a list, remembered by term so that a re-rank cannot change what is selected. */
export function useSelection<Row extends { term: string }>(rows: Readonly<Ref<Row[]>>) {
  const terms = shallowRef<ReadonlySet<string>>(new Set());
  /** The row that a range starts from, and what was selected before it. */
  let anchor: { term: string; before: ReadonlySet<string> } | undefined;

  function replace(next: Iterable<string>) {
    anchor = undefined;
    terms.value = new Set(next);
  }

  function toggle(index: number) {
    const term = rows.value.at(index)?.term;
    if (term === undefined) return;
    replace(terms.value.has(term) ? [...terms.value].filter((other) => other !== term) : [...terms.value, term]);
  }

  /** Selects from where the range began, or else from `from`, to `to`. Going back shrinks it. */
  function extend(from: number, to: number) {
    if (rows.value.length === 0) return;
    let start = rows.value.findIndex(({ term }) => term === anchor?.term);
    if (!anchor || start < 0) [anchor, start] = [{ term: rows.value[from].term, before: terms.value }, from];
    const range = rows.value.slice(Math.min(start, to), Math.max(start, to) + 1);
    terms.value = new Set([...anchor.before, ...range.map(({ term }) => term)]);
  }

  return {
    selected: computed(() => rows.value.filter(({ term }) => terms.value.has(term))),
    isSelected: (term: string) => terms.value.has(term),
    selectAll: () => replace(rows.value.map(({ term }) => term)),
    clear: () => replace([]),
    endRange: () => (anchor = undefined),
    toggle,
    extend,
  };
}
