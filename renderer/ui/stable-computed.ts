import { computed } from 'vue';

/** A computed value that keeps its identity while its content is the same, so that watchers start no needless work. */
export function stableComputed<Value>(compute: () => Value) {
  return computed<Value>((previous) => {
    const next = compute();
    return previous !== undefined && JSON.stringify(previous) === JSON.stringify(next) ? previous : next;
  });
}
