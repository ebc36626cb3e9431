import { createReadStream } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, parse, resolve } from 'node:path';
import type { InputFile } from '#shared/files/input-file';
import { fileTooLarge, limits, tooManyFiles } from '#shared/files/limits';
import { findFormat, X_ARCHIVE } from '#shared/formats/documents/readers';
import type { Warn } from '#shared/formats/tables/reader';
import type { Job } from '#shared/job';
import { UserError } from '#shared/user-error';
import { fileError } from './file-error';
import { withZstandard } from './zstandard';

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

const UNKNOWN_KIND = 'not a kind that Lexloom reads';
/** Office keeps a `~$` file beside each one that is open. */
const HIDDEN = /(?:^|\/)(?:\.|~\$|__MACOSX)/;
const isZip = (name: string) => /\.zip$/i.test(name);
/** The posts within an account's archive. Its other files hold settings, likes and private messages. */
const isPosts = ({ name }: InputFile) => X_ARCHIVE.test(name) || /(?:^|\/)outbox\.json$/.test(name);
const COMPANION = /\.(?:key|uncontr|contr)$|(?:^|\/)note-tweet\.js$/;

/** NAME.key beside NAME.txt or in a `keys` folder beside its folder, Inspec's NAME.uncontr, and X's long posts. */
async function companionOf(
  path: string,
  find: (path: string) => Promise<InputFile | undefined>,
): Promise<InputFile | undefined> {
  const { dir, name, ext } = parse(path);
  const places =
    { '.txt': [`${name}.key`, `../keys/${name}.key`], '.abstr': [`${name}.uncontr`], '.js': ['note-tweet.js'] }[ext] ??
    [];
  return (await Promise.all(places.map((place) => find(join(dir, place))))).find(Boolean);
}

const onDisk = async (path: string) =>
  (await stat(path).catch(() => undefined))?.isFile() ? diskFile(path) : undefined;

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
    else if (stats.isDirectory() || (stats.isFile() && (chosen || isZip(name) || findFormat(name)))) {
      const real = await realpath(path);
      const repeated = seen.has(real);
      seen.add(real);
      if (repeated) skip(path, 'given twice');
      else if (stats.isDirectory()) await addFolder(path, name, chosen);
      else if (isZip(name)) await addZip(path, name, chosen);
      else addFile({ ...diskFile(path, name), size: stats.size, companion: await companionOf(path, onDisk) });
    } else if (chosen) throw new UserError(`${path}: not a file or a folder.`);
    else if (!COMPANION.test(name)) skip(path, UNKNOWN_KIND);
  }

  function addFile(file: DiskFile): void {
    if (file.size > limits.fileSize) throw fileTooLarge(file.path);
    if (files.push(withZstandard(file)) > limits.files) throw tooManyFiles(file.path);
  }

  // Folders that are read together keep their names, or their files' ids could clash.
  const prefixOf = (name: string, chosen: boolean) => (chosen && paths.length === 1 ? '' : `${name}/`);

  async function addFolder(path: string, name: string, chosen: boolean): Promise<void> {
    for (const entry of (await readdir(path)).sort()) {
      if (HIDDEN.test(entry)) skip(join(path, entry), 'hidden');
      else await enter(join(path, entry), prefixOf(name, chosen) + entry, false);
    }
  }

  async function addZip(path: string, name: string, chosen: boolean): Promise<void> {
    const entries = new Map(
      (await (await import('./zip-entries')).zipEntries(path)).map((entry) => [entry.path, entry]),
    );
    for (const entry of entries.values()) {
      const companion = await companionOf(entry.path, (place) => Promise.resolve(entries.get(place)));
      if (HIDDEN.test(entry.name)) skip(entry.path, 'hidden');
      else if (findFormat(entry.name)) addFile({ ...entry, name: prefixOf(name, chosen) + entry.name, companion });
      else if (!COMPANION.test(entry.name)) skip(entry.path, UNKNOWN_KIND);
    }
  }

  const enter = (path: string, name: string, chosen: boolean) =>
    visit(path, name, chosen).catch((error: unknown) => {
      throw fileError(path, error);
    });

  for (const path of paths) {
    const before = files.length;
    await enter(path, basename(resolve(path)), true);
    if (!files.slice(before).some(isPosts)) continue;
    for (const file of files.splice(before)) {
      if (isPosts(file)) files.push(file);
      else skip(file.path, "not the posts of an account's archive");
    }
  }
  if (files.length === 0) throw new UserError(`${paths.join(', ')}: holds no files that Lexloom reads.`);
  for (const [reason, { first, others }] of skipped) {
    warn(`Skipped ${first}${others > 0 ? ` and ${others} more` : ''}: ${reason}.`);
  }
  return files;
}
