import { createReadStream } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, parse, resolve } from 'node:path';
import { fileTooLarge, limits } from '#shared/formats/limits';
import type { InputFile, Warn } from '#shared/formats/reader';
import { findFormat } from '#shared/formats/readers';
import type { Job } from '#shared/job';
import { UserError } from '#shared/user-error';
import { fileError } from './file-error';

export interface DiskFile extends InputFile {
  size: number;
}

export function diskFile(path: string, name = basename(path)): InputFile {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    try {
      yield* createReadStream(path);
    } catch (error) {
      throw fileError(path, error);
    }
  }
  return { path, name, bytes };
}

const KEY_FILE = /\.(?:key|uncontr|contr)$/;

/** NAME.key beside NAME.txt or in a `keys` folder beside its folder, and Inspec's NAME.uncontr beside NAME.abstr. */
async function keysOf(path: string): Promise<InputFile | undefined> {
  const { dir, name, ext } = parse(path);
  const places = { '.txt': [`${name}.key`, `../keys/${name}.key`], '.abstr': [`${name}.uncontr`] }[ext] ?? [];
  for (const place of places.map((each) => join(dir, each))) {
    if ((await stat(place).catch(() => undefined))?.isFile()) return diskFile(place);
  }
  return undefined;
}

/** The files that some paths stand for: the paths in the order given, and each folder's files sorted by name. */
export async function findFiles(paths: string[], job: Job, warn: Warn): Promise<DiskFile[]> {
  const files: DiskFile[] = [];
  const seen = new Set<string>();
  const skipped = new Map<string, { first: string; others: number }>();

  function skip(path: string, reason: string): void {
    const earlier = skipped.get(reason);
    if (earlier) earlier.others++;
    else skipped.set(reason, { first: path, others: 0 });
  }

  async function visit(path: string, name: string, chosen: boolean): Promise<void> {
    job.signal.throwIfAborted();
    const stats = chosen ? await stat(path) : await stat(path).catch(() => undefined);
    if (!stats) skip(path, 'cannot be reached');
    else if (stats.isDirectory() || (stats.isFile() && (chosen || findFormat(name)))) {
      const real = await realpath(path);
      const repeated = seen.has(real);
      seen.add(real);
      if (repeated) skip(path, 'given twice');
      else if (stats.isFile()) await addFile(path, name, stats.size);
      else await addFolder(path, name, chosen);
    } else if (chosen) throw new UserError(`${path}: not a file or a folder.`);
    else if (!KEY_FILE.test(name)) skip(path, 'not a kind that Lexloom reads');
  }

  async function addFile(path: string, name: string, size: number): Promise<void> {
    if (size > limits.fileSize) throw fileTooLarge(path);
    if (files.length === limits.files) {
      throw new UserError(`${path}: past the limit of ${limits.files.toLocaleString('en')} files in one import.`);
    }
    files.push({ ...diskFile(path, name), size, keys: await keysOf(path) });
  }

  async function addFolder(path: string, name: string, chosen: boolean): Promise<void> {
    // Folders that are read together keep their names, or their files' ids could clash.
    const prefix = chosen && paths.length === 1 ? '' : `${name}/`;
    for (const entry of (await readdir(path)).sort()) {
      if (entry.startsWith('.')) skip(join(path, entry), 'hidden');
      else await enter(join(path, entry), prefix + entry, false);
    }
  }

  const enter = (path: string, name: string, chosen: boolean) =>
    visit(path, name, chosen).catch((error: unknown) => {
      throw fileError(path, error);
    });

  for (const path of paths) await enter(path, basename(resolve(path)), true);
  if (files.length === 0) throw new UserError(`${paths.join(', ')}: holds no files that Lexloom reads.`);
  for (const [reason, { first, others }] of skipped) {
    warn(`Skipped ${first}${others > 0 ? ` and ${others} more` : ''}: ${reason}.`);
  }
  return files;
}
