import { readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { app, dialog, type OpenDialogOptions } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import type { Message } from '#shared/engine/bridge';
import { UserError } from '#shared/user-error';
import { writeWhole } from '../storage/write-whole';

const PROPERTIES: Record<Message<'choosePaths'>['kind'], OpenDialogOptions['properties']> = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory'],
};

const WRITE_FAILURES = new Map<unknown, string>([
  ['ENOSPC', 'the disk is full'],
  ['ENOENT', 'its folder does not exist'],
  ['EACCES', 'you may not write there'],
  ['EPERM', 'you may not write there, or another program has it open'],
  ['EBUSY', 'another program has it open'],
  ['EROFS', 'the disk is read-only'],
]);

const memory = () => join(app.getPath('userData'), 'last-folder.txt');

/** Electron opens every dialog in Downloads unless it is given a folder. One that has gone is forgotten. */
async function lastFolder(): Promise<string | undefined> {
  const folder = await readFile(memory(), 'utf8').catch(() => '');
  return (await stat(folder).catch(() => undefined))?.isDirectory() ? folder : undefined;
}

/** A full disk must not fail the choice of a file. */
const rememberFolderOf = (path: string) => writeFileAtomic(memory(), dirname(path)).catch(() => undefined);

export async function askForPaths(
  window: Electron.BrowserWindow,
  { kind, ...options }: Message<'choosePaths'>,
): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    ...options,
    defaultPath: await lastFolder(),
    properties: PROPERTIES[kind],
  });
  if (canceled || filePaths.length === 0) return [];
  await rememberFolderOf(filePaths[0]);
  return filePaths;
}

type SaveOptions = Omit<Message<'saveFile'>, 'content'>;

export function saveAs(window: Electron.BrowserWindow, { content, ...options }: Message<'saveFile'>) {
  return save(window, options, (path) => writeFileAtomic(path, Buffer.from(content)));
}

/** As `saveAs`, for a file that comes in parts. The file appears only once it is whole. */
export function savePages(window: Electron.BrowserWindow, options: SaveOptions, pages: AsyncIterable<Uint8Array>) {
  return save(window, options, (path) => writeWhole(path, pages));
}

/** Asks where to save, and has `write` write there. Gives the path, unless the user cancels. */
export async function save(
  window: Electron.BrowserWindow,
  { name, ...options }: SaveOptions,
  write: (path: string) => Promise<void>,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    ...options,
    // The name often holds a project's name, which must not pick the folder.
    defaultPath: join((await lastFolder()) ?? '', name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '-')),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return undefined;
  await rememberFolderOf(filePath);
  try {
    await write(filePath);
  } catch (cause) {
    // A cancellation or a refusal of the content is no failure of the disk.
    if (!(cause instanceof Error && 'syscall' in cause && 'code' in cause)) throw cause;
    throw new UserError(`${filePath} was not saved: ${WRITE_FAILURES.get(cause.code) ?? cause.message}.`, { cause });
  }
  return filePath;
}
