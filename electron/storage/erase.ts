import { rm } from 'node:fs/promises';
import type { Message } from '#shared/engine/bridge';
import { forgetInCache } from '../host/disk-cache';
import type { Backup } from './backup';
import { listStored } from './source-store';

export interface EngineFolders {
  dataDir: string;
  cacheDir: string;
}

/** Removes these texts and vectors, and all that the cache has of them. */
export async function removeStored({ dataDir, cacheDir }: EngineFolders, ids: string[]): Promise<void> {
  const files = listStored(dataDir).filter(({ id }) => ids.includes(id));
  // The cache goes first, so that a removal which is cut short is taken up again.
  if (files.length > 0) await forgetInCache(cacheDir, ids);
  for (const { path } of files) await rm(path, { force: true });
}

/** Removes these texts and vectors, and from the backup everything but these encoded rows. */
export async function erase(folders: EngineFolders, backup: Backup, { files, position, rows }: Message<'erase'>) {
  // Files go first: an erasure that is cut short leaves the project listed, to be erased again.
  await removeStored(folders, files);
  await forgetInCache(folders.cacheDir, files);
  await backup.rewrite(position, rows, { forget: true });
}
