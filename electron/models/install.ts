import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MODEL } from '#shared/encoder/model';
import type { ModelState } from '#shared/engine/file-requests';
import type { Job } from '#shared/job';
import { UserError } from '#shared/user-error';
import { ownDistDir } from '../host/bundled-resources';
import { findModel, modelsDir } from '../host/installed-model';
import { fileError } from '../sources/file-error';

/** Where the published files wait until they are whole. */
export const downloadDir = () => join(modelsDir(), 'download');

/** Checks the published files in `source` against their hashes, and makes the installed model from them. */
export async function installModel(source: string, job: Job): Promise<void> {
  job.report({ stage: 'Checking the model' });
  const tokenizer = await readChecked(source, MODEL.files[0]);
  const weights = await readChecked(source, MODEL.files[1]);
  const { prepareModel } = await import('#shared/encoder/prepare');
  const prepared = await prepareModel(tokenizer.toString(), weights, job);
  const [draft, folder] = [`draft-${randomUUID()}`, MODEL.id].map((name) => join(modelsDir(), name));
  try {
    await mkdir(draft, { recursive: true });
    for (const [name, content] of Object.entries(prepared))
      await writeFile(join(draft, name), content, { flush: true });
    if (!existsSync(folder)) await rename(draft, folder);
  } catch (error) {
    throw fileError(modelsDir(), error);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  await rm(downloadDir(), { recursive: true, force: true });
}

async function readChecked(folder: string, { name, size, sha256 }: (typeof MODEL.files)[number]): Promise<Buffer> {
  const path = join(folder, name);
  const wanted = `It has to be ${name} of ${MODEL.repository}, revision ${MODEL.revision.slice(0, 7)}.`;
  if (!existsSync(path)) throw new UserError(`${path}: no such file. ${wanted}`);
  const bytes = (await stat(path)).size === size ? await readFile(path) : undefined;
  if (bytes && createHash('sha256').update(bytes).digest('hex') === sha256) return bytes;
  if (folder !== downloadDir()) throw new UserError(`${path}: damaged, or another file. ${wanted}`);
  await rm(path);
  throw new UserError(`The download of ${name} was damaged, and has been deleted. Try again.`);
}

export async function removeModel(): Promise<void> {
  for (const folder of [join(modelsDir(), MODEL.id), downloadDir()]) await rm(folder, { recursive: true, force: true });
}

export function modelState(): ModelState {
  const folder = findModel(ownDistDir);
  return folder === undefined ? 'absent' : folder.startsWith(modelsDir()) ? 'added' : 'packed';
}
