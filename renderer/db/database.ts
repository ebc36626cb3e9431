import { Dexie, type Table } from 'dexie';
import { UserError } from '#shared/user-error';
import { messageOf } from '../ui/notices';
import type { Records } from './records';

export type TableName = keyof Records;

const indexes: Record<TableName, string> = {
  projects: 'id',
  sources: 'id, projectId',
  lexicons: 'id, projectId',
  lexiconEvents: 'id, lexiconId',
  studies: 'id, projectId',
  ratingEvents: 'id, studyId',
  goldEvents: 'id, studyId',
  keyphraseEvents: 'id, projectId',
  keyphraseModels: 'id, projectId',
  packetEvents: 'id, assignmentId',
};

// Strict durability: a transaction completes only once it is on the disk.
const dexie = new Dexie('lexloom', { chromeTransactionDurability: 'strict' });
dexie.version(1).stores(indexes);

/** A table, for reading. Every change goes through `write`. */
export function read<Name extends TableName>(name: Name): Pick<Table<Records[Name]>, 'where' | 'toArray'> {
  return dexie.table<Records[Name]>(name);
}

/**
 * Stores a record, in place of any with its id. Nothing is ever removed, so replaying these calls rebuilds the database.
 * Show a change as saved only after it resolves. The record must not be a Vue proxy.
 */
export async function write<Name extends TableName>(name: Name, record: Records[Name]): Promise<void> {
  try {
    await dexie.table(name).put(record);
  } catch (cause) {
    const message = `Your last change was not saved. Check that the disk has room. (${messageOf(cause)})`;
    throw new UserError(message, { cause });
  }
}
