import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Document } from '#shared/corpus/document';
import { textLines } from '#shared/formats/text-chunks';
import { UserError } from '#shared/user-error';
import { fileError } from './file-error';
import { diskFile } from './find-files';

const DRAFT = '.partial';

const folderIn = (dataDir: string) => join(dataDir, 'sources');
const sourcePath = (dataDir: string, id: string) => join(folderIn(dataDir), `${id}.jsonl`);

/** Stores documents as JSON Lines under their hash. The file gets that name only once it is whole and on disk. */
export async function storeSource(
  dataDir: string,
  batches: AsyncIterable<Document[]>,
): Promise<{ id: string; documents: number }> {
  const draft = join(folderIn(dataDir), randomUUID() + DRAFT);
  try {
    await mkdir(folderIn(dataDir), { recursive: true });
    const stored = await writeDocuments(draft, batches);
    await rename(draft, sourcePath(dataDir, stored.id));
    return stored;
  } catch (error) {
    throw fileError(folderIn(dataDir), error);
  } finally {
    if (existsSync(draft)) await rm(draft);
  }
}

/** Clears away what imports left behind when the app was killed. Call it before any import starts. */
export function removeDrafts(dataDir: string): void {
  const folder = folderIn(dataDir);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (name.endsWith(DRAFT)) rmSync(join(folder, name), { force: true });
  }
}

async function writeDocuments(path: string, batches: AsyncIterable<Document[]>) {
  const file = await open(path, 'wx');
  try {
    const hash = createHash('sha256');
    let documents = 0;
    for await (const batch of batches) {
      const bytes = Buffer.from(batch.map((document) => `${JSON.stringify(document)}\n`).join(''));
      hash.update(bytes);
      await file.appendFile(bytes);
      documents += batch.length;
    }
    await file.sync();
    return { id: hash.digest('hex'), documents };
  } finally {
    await file.close();
  }
}

export async function* readStoredSource(dataDir: string, id: string): AsyncGenerator<Document> {
  const path = sourcePath(dataDir, id);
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
