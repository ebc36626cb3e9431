import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat, utimes, writeFile, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Cache } from '#shared/host';
import { deserialise, serialise } from './serialise';

interface DiskCacheOptions {
  directory: string;
  /** Entries written under another scope are never read, and age out. */
  scope: string;
  maxBytes?: number;
}

const DEFAULT_MAX_BYTES = 4 * 2 ** 30;
/** Three numbers: the length of the outline, its CRC-32, and that of the arrays. */
const HEADER_BYTES = 12;
/** The folder may be one that the user named, so eviction touches only files named like ours. */
const OWN_FILE = /^[0-9a-f]{64}(-[0-9a-f]{6})*\.entry(\.[0-9a-f-]{36})?$/;

/** An entry's name holds the start of each id that it was made from. With more than this, or none, it goes with any. */
const MOST_TAGS = 20;
const tagOf = (id: string) => `-${id.slice(0, 6)}`;

/** A file per entry: a header, the value's outline, and its typed arrays. Processes can share a folder. */
export function createDiskCache({ directory, scope, maxBytes = DEFAULT_MAX_BYTES }: DiskCacheOptions): Cache {
  function pathOf(key: string, madeFrom: readonly string[] = []): string {
    const tags = madeFrom.length > MOST_TAGS ? '' : madeFrom.map(tagOf).join('');
    return join(directory, `${createHash('sha256').update(`${scope}\n${key}`).digest('hex')}${tags}.entry`);
  }

  return {
    async get(key, madeFrom) {
      try {
        return await readEntry(pathOf(key, madeFrom));
      } catch {
        return undefined;
      }
    },
    async set(key, value, madeFrom) {
      // Outside the `try`: a value that cannot be cloned is a bug, not a fault of the disk.
      const { outline, arrays } = serialise(value);
      if (arrays.reduce((sum, { length }) => sum + length, HEADER_BYTES + outline.length) > maxBytes) return;
      try {
        await mkdir(directory, { recursive: true, mode: 0o700 });
        await writeEntry(pathOf(key, madeFrom), outline, arrays);
        await evictLeastRecentlyUsed(directory, maxBytes);
      } catch {
        // A full or read-only disk only means that the value is computed again.
      }
    },
  };
}

/** Removes all that was, or may have been, made from these sources and vector files. */
export async function forgetInCache(directory: string, ids: readonly string[]): Promise<void> {
  for (const name of existsSync(directory) ? await readdir(directory) : []) {
    const [stem] = name.split('.');
    const isConcerned = !stem.includes('-') || ids.some((id) => stem.includes(tagOf(id)));
    if (OWN_FILE.test(name) && isConcerned) await rm(join(directory, name), { force: true });
  }
}

const checksumOf = (parts: readonly Uint8Array[]) => parts.reduce((sum, part) => crc32(part, sum), 0);

async function readEntry(path: string): Promise<unknown> {
  const file = await open(path);
  try {
    const [header] = await filled(file, [Buffer.alloc(HEADER_BYTES)]);
    const [outline] = await filled(file, [new Uint8Array(header.readUInt32LE(0))]);
    if (crc32(outline) !== header.readUInt32LE(4)) return undefined;
    const { value, arrays } = deserialise(outline);
    if (checksumOf(await filled(file, arrays)) !== header.readUInt32LE(8)) return undefined;
    const now = new Date();
    await utimes(path, now, now).catch(() => undefined);
    return value;
  } finally {
    await file.close();
  }
}

/** Reads the file's next bytes into each of the parts in turn. */
async function filled<Part extends Uint8Array>(file: FileHandle, parts: Part[]): Promise<Part[]> {
  for (const part of parts) {
    for (let at = 0; at < part.length;) {
      const { bytesRead } = await file.read(part, at, part.length - at);
      if (bytesRead === 0) throw new Error('The entry is cut short');
      at += bytesRead;
    }
  }
  return parts;
}

/** Skips fsync, since the checksums catch a torn write, and never joins the parts, which would copy a large index. */
async function writeEntry(path: string, outline: Uint8Array, arrays: Uint8Array[]): Promise<void> {
  const header = Buffer.alloc(HEADER_BYTES);
  [outline.length, crc32(outline), checksumOf(arrays)].forEach((number, i) => header.writeUInt32LE(number, 4 * i));
  const draft = `${path}.${randomUUID()}`;
  try {
    await writeFile(draft, [header, outline, ...arrays]);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

async function evictLeastRecentlyUsed(directory: string, maxBytes: number): Promise<void> {
  const paths = (await readdir(directory)).filter((name) => OWN_FILE.test(name)).map((name) => join(directory, name));
  // Another writer may rename or evict a file meanwhile.
  const found = await Promise.allSettled(paths.map(async (path) => ({ path, stats: await stat(path) })));
  const newestFirst = found
    .flatMap((file) => (file.status === 'fulfilled' ? [file.value] : []))
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  let bytes = 0;
  for (const { path, stats } of newestFirst) {
    bytes += stats.size;
    if (bytes > maxBytes) await rm(path, { force: true });
  }
}
