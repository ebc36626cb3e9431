import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Document } from '#shared/corpus/document';
import { textLines } from '#shared/formats/text-chunks';
import { UserError } from '#shared/user-error';
import { fileError } from './file-error';
import { diskFile } from './find-files';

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

export async function* readStoredSource(dataDir: string, id: string): AsyncGenerator<Document> {
  const path = storedPath(dataDir, id, '.jsonl');
  const lost = (state: string) =>
    new UserError(`Lexloom's copy of a source is ${state} (${path}). Import the same files again to restore it.`);
  if (!existsSync(path)) throw lost('missing');
  try {
    for await (const { lines } of textLines(diskFile(path), {})) {
      for (const line of lines) yield JSON.parse(line) as Document;
    }
  } catch (error) {
    throw error instanceof SyntaxError ? lost('damaged') : error;
  }
}
