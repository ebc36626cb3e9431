import { computed, ref, type Ref } from 'vue';
import { useShortcuts } from './shortcuts';

/** The current row of a list, at first its top one, which the arrow keys move. It stays as the rows change order. */
export function useRowKeys<Row>(noun: string, rows: Readonly<Ref<readonly Row[]>>, idOf: (row: Row) => string) {
  const id = ref<string>();
  const cursor = computed(() =>
    Math.max(
      0,
      rows.value.findIndex((row) => idOf(row) === id.value),
    ),
  );
  const choose = (row: Row) => (id.value = idOf(row));

  const step = (by: number) => () => {
    const row = rows.value.at(Math.max(0, cursor.value + by));
    if (row) choose(row);
  };
  useShortcuts('List', [
    { keys: ['ArrowDown', 'KeyJ'], label: `Next ${noun}`, repeats: true, run: step(1) },
    { keys: ['ArrowUp', 'KeyK'], label: `Previous ${noun}`, repeats: true, run: step(-1) },
  ]);

  return { current: computed(() => rows.value.at(cursor.value)), cursor, choose };
}
