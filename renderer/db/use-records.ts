import { shallowRef, watch, type ShallowRef } from 'vue';
import { read, revision, write, type TableName } from './database';
import type { Records } from './records';

export interface StoredRecords<Record> {
  /** Only ever what is on the disk. Absent while it is being read. */
  records: Readonly<ShallowRef<Record[] | undefined>>;
  /** Adds a record, or replaces the one with its id. */
  put: (record: Record) => Promise<void>;
}

/** The records of a table, or those that belong to an owner that can change, such as the current project. */
export function useRecords<Name extends TableName>(
  table: Name,
  owner?: { field: keyof Records[Name] & string; id: () => string | undefined },
  /** Orders the records as they are read. A log that starts in order stays cheap to fold. */
  arrange = (found: Records[Name][]) => found,
): StoredRecords<Records[Name]> {
  const records = shallowRef<Records[Name][]>();
  let reading = Promise.resolve();

  async function load(ownerId: string | undefined) {
    const query = owner
      ? read(table)
          .where(owner.field)
          .equals(ownerId ?? '')
      : read(table);
    const found = await query.toArray();
    if (ownerId === owner?.id()) records.value = arrange(found);
  }

  watch(
    () => owner?.id(),
    (ownerId) => {
      records.value = undefined;
      reading = load(ownerId);
    },
    { immediate: true, flush: 'sync' },
  );

  watch(revision, () => (reading = load(owner?.id())), { flush: 'sync' });

  async function put(record: Records[Name]) {
    await write(table, record);
    await reading;
    if (owner && record[owner.field] !== owner.id()) return;
    records.value = [...(records.value ?? []).filter(({ id }) => id !== record.id), record];
  }

  return { records, put };
}
