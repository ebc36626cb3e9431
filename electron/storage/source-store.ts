import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Document } from '#shared/document';
import type { InputFile } from '#shared/files/input-file';
import { textLines } from '#shared/files/text-chunks';
import { UserError } from '#shared/user-error';
import { fileError } from '../sources/file-error';
import { diskFile } from '../sources/find-files';

const DRAFT = '.partial';

const folderIn = (dataDir: string) => join(dataDir, 'sources');
const namesIn = (dataDir: string) => (existsSync(folderIn(dataDir)) ? readdirSync(folderIn(dataDir)) : []);
export const storedPath = (dataDir: string, id: string, extension: string) => join(folderIn(dataDir), id + extension);

/** Stores documents as JSON Lines under their hash. */
export async function storeSource(
  dataDir: string,
  batches: AsyncIterable<Document[]>,
): Promise<{ id: string; documents: number }> {
  let documents = 0;
  async function* lines() {
    for await (const batch of batches) {
      documents += batch.length;
      yield Buffer.from(batch.map((document) => `${JSON.stringify(document)}\n`).join(''));
    }
  }
  const id = await storeContent(dataDir, '.jsonl', lines());
  return { id, documents };
}

/** Stores bytes under their hash, and returns it. The file gets that name only once it is whole and on disk. */
export async function storeContent(dataDir: string, extension: string, chunks: AsyncIterable<Uint8Array>) {
  const draft = join(folderIn(dataDir), randomUUID() + DRAFT);
  try {
    await mkdir(folderIn(dataDir), { recursive: true });
    const id = await writeHashed(draft, chunks);
    await rename(draft, storedPath(dataDir, id, extension));
    return id;
  } catch (error) {
    throw fileError(folderIn(dataDir), error);
  } finally {
    if (existsSync(draft)) await rm(draft);
  }
}

/** Clears away what imports left behind when the app was killed. Call it before any import starts. */
export function removeDrafts(dataDir: string): void {
  for (const name of namesIn(dataDir)) {
    if (name.endsWith(DRAFT)) rmSync(join(folderIn(dataDir), name), { force: true });
  }
}

/** The texts and vectors in the data folder. */
export function listStored(dataDir: string): { id: string; extension: string; path: string }[] {
  return namesIn(dataDir).flatMap((name) => {
    const match = /^([0-9a-f]{64})(\..+)$/.exec(name);
    return match ? [{ id: match[1], extension: match[2], path: join(folderIn(dataDir), name) }] : [];
  });
}

/** In bytes; 0 if it is missing. */
export const storedSourceSize = (dataDir: string, id: string): number =>
  statSync(storedPath(dataDir, id, '.jsonl'), { throwIfNoEntry: false })?.size ?? 0;

async function writeHashed(path: string, chunks: AsyncIterable<Uint8Array>): Promise<string> {
  const file = await open(path, 'wx');
  try {
    const hash = createHash('sha256');
    for await (const bytes of chunks) {
      hash.update(bytes);
      await file.appendFile(bytes);
    }
    await file.sync();
    return hash.digest('hex');
  } finally {
    await file.close();
  }
}

/** Each by its path, size and time of change. */
const provenFiles = new Set<string>();

/** Whether a stored file is there, and still has the hash that names it. */
export async function isWhole(path: string): Promise<boolean> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return false;
  const state = `${path} ${stats.size} ${stats.ctimeMs}`;
  if (provenFiles.has(state)) return true;
  const hash = createHash('sha256');
  for await (const bytes of diskFile(path).bytes()) hash.update(bytes);
  if (basename(path).startsWith(hash.digest('hex'))) provenFiles.add(state);
  return provenFiles.has(state);
}

/** A stored file that yields no byte unless it is whole. `what` names it in the message. */
export function storedFile(path: string, what: string): InputFile {
  const file = diskFile(path);
  async function* bytes() {
    if (!(await isWhole(path))) {
      const state = existsSync(path) ? 'damaged' : 'missing';
      throw new UserError(
        `Lexloom's copy of ${what} is ${state} (${path}). Import the same files again to restore it.`,
      );
    }
    yield* file.bytes();
  }
  return { ...file, bytes };
}

export async function* readStoredSource(dataDir: string, id: string): AsyncGenerator<Document[]> {
  for await (const { lines } of textLines(storedFile(storedPath(dataDir, id, '.jsonl'), 'a source'), {})) {
    yield lines.map((line) => JSON.parse(line) as Document);
  }
}
