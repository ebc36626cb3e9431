import { shallowRef, watch, type ShallowRef } from 'vue';
import { ownerOf, type Records, type TableName } from '#shared/storage/project-records';
import { read, revision, write } from './database';

export interface StoredRecords<Record> {
  /** Only ever what is on the disk. Absent while it is being read. */
  records: Readonly<ShallowRef<Record[] | undefined>>;
  /** Adds a record, or replaces the one with its id. */
  put: (record: Record) => Promise<void>;
}

/** The records of a table, or those that belong to an owner that can change, such as the current project. */
export function useRecords<Name extends TableName>(
  table: Name,
  ownerId: () => string | undefined = () => undefined,
  /** Orders the records as they are read. A log that starts in order stays cheap to fold. */
  arrange = (found: Records[Name][]) => found,
): StoredRecords<Records[Name]> {
  const records = shallowRef<Records[Name][]>();
  let reading = Promise.resolve();

  async function load(id = ownerId()) {
    const found = await read(table, id ?? '');
    if (id === ownerId()) records.value = arrange(found);
  }

  function start() {
    records.value = undefined;
    reading = load();
  }

  watch(ownerId, start, { immediate: true, flush: 'sync' });
  watch(revision, () => (reading = load()), { flush: 'sync' });

  async function put(record: Records[Name]) {
    await write(table, record);
    await reading;
    if (ownerOf({ table, record }) !== ownerId()) return;
    records.value = [...(records.value ?? []).filter(({ id }) => id !== record.id), record];
  }

  return { records, put };
}
