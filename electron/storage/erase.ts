import { rm } from 'node:fs/promises';
import type { EngineFolders } from '../engine/worker';
import { clearDiskCache } from '../host/disk-cache';
import { listStored } from '../sources/source-store';
import type { Backup } from './backup';

/** Removes from the data folder, the cache and the backup everything that these encoded rows do not need. */
export async function eraseAllBut(
  { dataDir, cacheDir }: EngineFolders,
  backup: Backup,
  position: number,
  rows: string[],
) {
  const needed = new Set(rows.flatMap((row) => row.match(/\b[0-9a-f]{64}\b/g) ?? []));
  // Files go first: an erasure that is cut short leaves the project listed, to be erased again.
  for (const { id, path } of listStored(dataDir)) if (!needed.has(id)) await rm(path);
  // An entry's name does not tell which text it was made from.
  await clearDiskCache(cacheDir);
  await backup.rewrite(position, rows, { forget: true });
}
