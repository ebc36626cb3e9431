import { computed, shallowRef } from 'vue';
import { inOrder, nextStamp, type Stamp, type Unstamped } from '#shared/stamp';
import { ownerOf, tables, type Content, type Records, type TableName } from '#shared/storage/project-records';
import type { Reversal, Steps } from '#shared/undo';
import { useRecords } from './use-records';

type LogName = { [Name in TableName]: Reversal extends Content<Name> ? Name : never }[TableName];

/** A log with undo, and the state that `fold` makes of it. `fold` is also given its last result, to go on from. */
export function useEventLog<Name extends LogName, State extends Steps>(
  table: Name,
  ownerId: () => string | undefined,
  author: { value: string },
  fold: (log: Records[Name][], earlier?: State) => State,
) {
  const { records, put } = useRecords(table, ownerId, inOrder);
  const writing = shallowRef<Records[Name][]>([]);
  const events = computed(() => [
    ...(records.value ?? []),
    ...writing.value.filter((record) => ownerOf({ table, record }) === ownerId()),
  ]);
  let latest: State | undefined;
  /** What is on the disk. Screens list and export only this. */
  const saved = computed(() => (latest = fold(records.value ?? [], latest)));
  /** With the events still being written, so that each key press follows from the last however fast they come. */
  const draft = computed(() => (writing.value.length > 0 ? (latest = fold(events.value, latest)) : saved.value));

  async function append(change: Unstamped<Content<Name> | Reversal>, owner = ownerId()) {
    if (owner === undefined) return;
    const stamp: Stamp = nextStamp(author.value, events.value);
    const event = { ...stamp, ...change, [tables[table].owner]: owner } as Records[Name];
    writing.value = [...writing.value, event];
    try {
      await put(event);
    } finally {
      writing.value = writing.value.filter((other) => other !== event);
    }
  }

  async function reverse(type: Reversal['type'], step?: Stamp) {
    if (step) await append({ type, target: step.id });
  }

  return {
    log: records,
    ready: computed(() => ownerId() !== undefined && records.value !== undefined),
    saved,
    draft,
    append,
    undo: () => reverse('undo', draft.value.done.at(-1)),
    redo: () => reverse('redo', draft.value.undone.at(-1)),
  };
}
