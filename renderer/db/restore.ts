import { unwrap } from '#shared/outcome';
import type { BackupState } from '#shared/storage/backup-state';
import { decodeRow, encodeRow, keyOf, type Row } from '#shared/storage/row';
import { UserError } from '#shared/user-error';
import { counted } from '../ui/counts';
import { messageOf } from '../ui/notices';
import { isTable, readEverything, refill, refuseNewerDatabase, TABLES, type Contents } from './database';

/**
 * Brings the database and its backup into line before anything reads or writes. Neither loses a record: where both
 * have one, that of the later side stands. Gives what the user should be told.
 */
export async function openStorage(): Promise<string | undefined> {
  await refuseNewerDatabase();
  const backup = unwrap(await window.lexloom.backup.open());
  const found = await readEverything().catch((cause: unknown) => {
    // Only a backup that is known to be complete may take the database's place.
    if (backup.health === 'whole' || backup.health === 'repaired') return undefined;
    throw new UserError(`Neither the database nor its backup can be read in full. (${messageOf(cause)})`, { cause });
  });
  if (found && agree(found, backup)) return undefined;

  const here = found ?? { position: 0, rows: [] };
  const saved = unwrap(await window.lexloom.backup.read()).map(decodeRow);
  const ahead = here.position > backup.position || (here.position === backup.position && backup.health !== 'whole');
  const rows = union(ahead ? [saved, here.rows] : [here.rows, saved]);
  const position = Math.max(here.position, backup.position);

  const backupLacks = ahead || backup.health !== 'whole' || rows.length > saved.length;
  if (backupLacks) unwrap(await window.lexloom.backup.rewrite({ position, rows: rows.map(encodeRow) }));
  const had = new Set(here.rows.map(encodeRow));
  const restored = rows.filter((row) => isTable(row.table) && !had.has(encodeRow(row)));
  await refill({ position, rows: restored }, { fromScratch: !found });

  if (restored.length > 0) return describeRestore(found, restored.length, backup);
  if (rows.length === 0 && backup.health === 'incomplete')
    return 'The database was empty, and its backup could not be read.';
  return backupLacks && rows.length > 0
    ? 'The backup was missing or damaged, so Lexloom made a new one from its database.'
    : undefined;
}

function agree({ position, rows }: Contents, backup: BackupState): boolean {
  const count = TABLES.reduce((sum, table) => sum + (backup.counts[table] ?? 0), 0);
  return backup.health === 'whole' && position === backup.position && rows.length === count;
}

const union = (lists: Row[][]) => [...new Map(lists.flat().map((row) => [keyOf(row), row])).values()];

function describeRestore(found: Contents | undefined, restored: number, { health }: BackupState): string {
  const state = !found ? 'damaged' : found.rows.length === 0 ? 'empty' : 'behind its backup';
  const outcome =
    health === 'incomplete' ? 'The backup was damaged too, so some work may be missing.' : 'Nothing was lost.';
  return `Lexloom's database was ${state}. It restored ${counted(restored, 'record')} from the backup. ${outcome}`;
}
