import { Dexie, type Table } from 'dexie';
import { UserError } from '#shared/user-error';
import { messageOf } from '../ui/notices';
import type { Records } from './records';

export type TableName = keyof Records;
type EventTable = 'lexiconEvents' | 'ratingEvents';

/** Plain data, so that it can be journalled and replayed. Events are never removed. */
export type Change<Name extends TableName = TableName> =
  | { [Each in Name]: { table: Each; put: Records[Each][] } }[Name]
  | { table: Exclude<TableName, EventTable>; remove: string[] };

const indexes: Record<TableName, string> = {
  projects: 'id',
  sources: 'id, projectId',
  lexicons: 'id, projectId',
  lexiconEvents: 'id, lexiconId',
  studies: 'id, projectId',
  ratingEvents: 'id, studyId',
};

// Strict durability: a transaction completes only once it is on the disk.
const dexie = new Dexie('lexloom', { chromeTransactionDurability: 'strict' });
dexie.version(1).stores(indexes);

/** A table, for reading. Every change goes through `write`. */
export function read<Name extends TableName>(name: Name): Pick<Table<Records[Name]>, 'get' | 'where' | 'toArray'> {
  return dexie.table<Records[Name]>(name);
}

/** Stores all of the changes or none. Show them as saved only after it resolves. Records must not be Vue proxies. */
export async function write<Name extends TableName = TableName>(...changes: Change<Name>[]): Promise<void> {
  const tables = changes.map(({ table }) => table);
  try {
    await dexie.transaction('rw', tables, async () => {
      for (const change of changes) {
        const table = dexie.table<unknown, string>(change.table);
        await ('put' in change ? table.bulkPut(change.put) : table.bulkDelete(change.remove));
      }
    });
  } catch (cause) {
    throw new UserError(`Your last change was not saved. Check that the disk has room. (${messageOf(cause)})`, {
      cause,
    });
  }
}
