import { randomUUID } from 'node:crypto';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

type Chunk = string | Uint8Array;

/** Streams to a file that gets its name only once it is whole and on the disk, and `check` has passed it. */
export async function writeWhole(
  path: string,
  chunks: Iterable<Chunk> | AsyncIterable<Chunk>,
  check?: (draft: string) => Promise<void>,
): Promise<void> {
  const draft = `${path}.${randomUUID()}.part`;
  try {
    await writeFile(draft, chunks, { flush: true });
    await check?.(draft);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  await syncFolder(dirname(path));
}

/** Makes a new name outlast a power cut. Windows and some network disks cannot sync a folder. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}
