import { group } from 'd3-array';
import { Dexie } from 'dexie';
import pLimit from 'p-limit';
import { shallowRef } from 'vue';
import { refuseNewer } from '#shared/files/versioned';
import { unwrap } from '#shared/outcome';
import { isTable, ownerOf, tables, TABLES, type Records, type TableName } from '#shared/storage/project-records';
import { encodeRow, type Row } from '#shared/storage/row';
import { UserError } from '#shared/user-error';
import { messageOf } from '../ui/notices';

const VERSION = 2;

// Strict durability: a transaction completes only once it is on the disk.
const dexie = new Dexie('lexloom', { chromeTransactionDurability: 'strict' });
const indexes = Object.entries(tables).map(([name, { owner }]) => [name, owner ? `id, ${owner}` : 'id'] as const);
dexie.version(VERSION).stores({ ...Object.fromEntries(indexes), progress: '' });
/** Holds the position in the backup of the last change that was stored. */
const progress = dexie.table<number, 'position'>('progress');

/** Counts the changes to many tables at once, after which all that was read has to be read again. */
export const revision = shallowRef(0);

export interface DatabaseContents {
  position: number;
  rows: Row[];
}

/** Dexie would open a newer database without a word, and add our tables to it. */
export async function refuseNewerDatabase(): Promise<void> {
  const databases = await indexedDB.databases().catch(() => []);
  const { version = 0 } = databases.find(({ name }) => name === dexie.name) ?? {};
  // IndexedDB's version is ten times Dexie's, plus one each time that Dexie has added a table.
  refuseNewer('Your projects', Math.floor(version / 10), { version: VERSION, noun: 'database' });
}

/** The records of a table, or those of one owner. Every change goes through `write`. */
export function read<Name extends TableName>(name: Name, ownerId?: string): Promise<Records[Name][]> {
  const table = dexie.table<Records[Name]>(name);
  const { owner } = tables[name];
  return (owner && ownerId !== undefined ? table.where({ [owner]: ownerId }) : table).toArray();
}

export async function readRows(names: TableName[]): Promise<Row[]> {
  const rows = names.map(async (table) => (await read(table)).map((record) => ({ table, record })));
  return (await Promise.all(rows)).flat();
}

export function readEverything(): Promise<DatabaseContents> {
  return dexie.transaction('r', dexie.tables, async () => ({
    rows: await readRows(TABLES),
    position: (await progress.get('position')) ?? 0,
  }));
}

/** The project with this id, what it owns, and what that owns in turn. */
export function rowsOfProject(rows: readonly Row[], projectId: string): Row[] {
  const owned = group(rows, ownerOf);
  const found = new Set(rows.filter(({ table, record }) => table === 'projects' && record.id === projectId));
  for (const { record } of found) for (const row of owned.get(record.id) ?? []) found.add(row);
  return [...found];
}

/** Changes go one at a time, so that the database and the backup agree on their order. */
export const inTurn = pLimit(1);

/** Chromium closes a database that it finds damaged, and then empties it. */
export function onForcedClose(listener: () => void): void {
  dexie.on('close', ({ isTrusted }: Event) => {
    // Dexie sends the same event when it closes the database itself.
    if (isTrusted) listener();
  });
}

/** Gives false, and stores nothing, if the database is not at the position `expected`. */
function store({ position, rows }: DatabaseContents, expected?: number): Promise<boolean> {
  const byTable = group(
    rows.filter(({ table }) => isTable(table)),
    ({ table }) => table,
  );
  return dexie.transaction('rw', [progress.name, ...byTable.keys()], async () => {
    if (expected !== undefined && ((await progress.get('position')) ?? 0) !== expected) return false;
    const puts = [...byTable].map(([table, own]) => dexie.table(table).bulkPut(own.map(({ record }) => record)));
    await Promise.all([...puts, progress.put(position, 'position')]);
    return true;
  });
}

/** Stores rows that the backup has already. */
export async function refill(contents: DatabaseContents, { fromScratch }: { fromScratch: boolean }): Promise<void> {
  if (fromScratch) await dexie.delete({ disableAutoOpen: false });
  await store(contents);
}

function commit(rows: Row[]): Promise<void> {
  const { backup } = window.lexloom;
  return inTurn(async () => {
    try {
      const position = unwrap(await backup.append({ rows: rows.map(encodeRow) }));
      const inStep = await store({ position, rows }, position - 1).catch(async (error: unknown) => {
        // Or the next start would bring back a change that the screen refused.
        await backup.retract();
        throw new Error(`Check that the disk has room. (${messageOf(error)})`);
      });
      // Chromium has reset the database while the app was open. A new page restores it, with this change.
      if (!inStep) location.reload();
    } catch (cause) {
      throw new UserError(`Your last change was not saved. ${messageOf(cause)}`, { cause });
    }
  });
}

/**
 * Stores a record, in place of any with its id: first in the backup's journal, then in the database.
 * Show a change as saved only after it resolves. The record must not be a Vue proxy.
 */
export function write<Name extends TableName>(table: Name, record: Records[Name]): Promise<void> {
  return commit([{ table, record }]);
}

/** As `write`, for all of these rows or none. */
export async function writeRows(rows: Row[]): Promise<void> {
  await commit(rows);
  revision.value++;
}
