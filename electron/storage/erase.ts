import { rm } from 'node:fs/promises';
import { storedIdsOf } from '#shared/storage/project-records';
import { decodeRow } from '#shared/storage/row';
import type { EngineFolders } from '../engine/worker';
import { clearDiskCache } from '../host/disk-cache';
import { listStored } from '../sources/source-store';
import type { Backup } from './backup';

/** Removes these texts and vectors, and with them the whole cache: an entry's name does not tell what it was made from. */
export async function removeStored({ dataDir, cacheDir }: EngineFolders, ids: string[]): Promise<void> {
  const files = listStored(dataDir).filter(({ id }) => ids.includes(id));
  // The cache goes first, so that a removal which is cut short is taken up again.
  if (files.length > 0) await clearDiskCache(cacheDir);
  for (const { path } of files) await rm(path, { force: true });
}

/** Removes from the data folder, the cache and the backup everything that these encoded rows do not need. */
export async function eraseAllBut(folders: EngineFolders, backup: Backup, position: number, rows: string[]) {
  const needed = storedIdsOf(rows.map(decodeRow));
  // Files go first: an erasure that is cut short leaves the project listed, to be erased again.
  for (const { id, path } of listStored(folders.dataDir)) if (!needed.has(id)) await rm(path, { force: true });
  await clearDiskCache(folders.cacheDir);
  await backup.rewrite(position, rows, { forget: true });
}
