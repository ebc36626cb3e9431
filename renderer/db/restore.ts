import { unwrap } from '#shared/outcome';
import type { BackupState } from '#shared/storage/backup-state';
import { mendedRows } from '#shared/storage/mend-rows';
import { isTable, TABLES } from '#shared/storage/project-records';
import { decodeRow, encodeRow, union, type Row } from '#shared/storage/row';
import { UserError } from '#shared/user-error';
import { counted } from '../ui/counts';
import { announce, messageOf, notifyError } from '../ui/notices';
import {
  inTurn,
  onForcedClose,
  readEverything,
  refill,
  refuseNewerDatabase,
  revision,
  writeRows,
  type DatabaseContents,
} from './database';

interface Copies {
  backup: BackupState;
  /** Absent if the database cannot be read. */
  found?: DatabaseContents;
}

/** Brings the database and its backup into line before anything reads or writes, and whenever Chromium resets it. */
export async function openStorage(): Promise<void> {
  await refuseNewerDatabase();
  const mended = mendedRows((await inTurn(alignCopies)).rows);
  if (mended.length > 0) await writeRows(mended);
  onForcedClose(() => void inTurn(alignCopies).catch(notifyError));
}

/**
 * Runs `work` on all records, as both copies vouch for them, while no change can come between. Whatever destroys or
 * overwrites anything must start from these: a database that Chromium has reset reads as empty, without any error.
 */
export function withCheckedContents<Value>(
  work: (contents: DatabaseContents) => Value | Promise<Value>,
): Promise<Value> {
  return inTurn(async () => {
    const copies = await readCopies();
    const contents = await reconcile(copies);
    if (hasLostWork(copies)) throw new UserError('Nothing was done, because some work may be missing. Check it first.');
    return work(contents);
  });
}

export const readCheckedRows = (): Promise<Row[]> => withCheckedContents(({ rows }) => rows);

async function readCopies(): Promise<Copies> {
  const backup = unwrap(await window.lexloom.backup.open());
  const found = await readEverything().catch((cause: unknown) => {
    // Only a backup that is known to be complete may take the database's place.
    if (isComplete(backup)) return undefined;
    throw new UserError(`Neither the database nor its backup can be read in full. (${messageOf(cause)})`, { cause });
  });
  return { backup, found };
}

const isComplete = ({ health }: BackupState) => health === 'whole' || health === 'repaired';

/** Spares the reading of the backup's records where the two copies count the same. */
async function alignCopies(): Promise<DatabaseContents> {
  const { backup, found } = await readCopies();
  const count = TABLES.reduce((sum, table) => sum + (backup.counts[table] ?? 0), 0);
  const agree = backup.health === 'whole' && found?.position === backup.position && found.rows.length === count;
  return agree ? found : reconcile({ backup, found });
}

/** Neither copy loses a record: where both have one, that of the later side stands. Tells the user what it did. */
async function reconcile(copies: Copies): Promise<DatabaseContents> {
  const { backup, found } = copies;
  const here = found ?? { position: 0, rows: [] };
  const saved = unwrap(await window.lexloom.backup.read()).map(decodeRow);
  const ahead = here.position > backup.position || (here.position === backup.position && backup.health !== 'whole');
  const rows = ahead ? union(saved, here.rows) : union(here.rows, saved);
  const position = Math.max(here.position, backup.position);

  const backupLacks = ahead || backup.health !== 'whole' || rows.length > saved.length;
  if (backupLacks) unwrap(await window.lexloom.backup.rewrite({ position, rows: rows.map(encodeRow) }));
  const had = new Set(here.rows.map(encodeRow));
  const restored = rows.filter((row) => isTable(row.table) && !had.has(encodeRow(row)));
  await refill({ position, rows: restored }, { fromScratch: !found });

  if (restored.length > 0) revision.value++;
  if (restored.length > 0 || hasLostWork(copies)) announce(describeRestore(copies, restored.length));
  else if (backupLacks && rows.length > 0) {
    announce('The backup was missing or damaged, so Lexloom made a new one from its database.');
  }
  return { position, rows };
}

/** The backup has a hole, and the database does not reach as far as the backup once did. */
function hasLostWork({ backup, found }: Copies): boolean {
  const reached = Math.max(1, backup.position, backup.confirmed ?? 0);
  return backup.health === 'incomplete' && (found?.position ?? 0) < reached;
}

function describeRestore(copies: Copies, restored: number): string {
  const { backup, found } = copies;
  const state = !found ? 'damaged' : found.rows.length === 0 ? 'empty' : 'behind its backup';
  const done = `Lexloom's database was ${state}. It restored ${counted(restored, 'record')} from the backup.`;
  if (hasLostWork(copies)) return `${done} The backup was damaged too, so some work may be missing.`;
  return isComplete(backup) && backup.confirmed !== undefined ? `${done} Nothing was lost.` : done;
}
