import { z } from 'zod';
import type { Progress } from '../job';
import type { Outcome } from '../outcome';
import type { BackupState } from '../storage/backup-state';
import type { InterruptedJob } from '../storage/interrupted-job';
import { rowSchema } from '../storage/row';
import type { CallName, Request, Result } from './protocol';

/** Extensions have no dot. */
const filters = z.array(z.object({ name: z.string(), extensions: z.array(z.string()) })).optional();
const title = z.string().optional();

/** Encoded rows. They are written into lines of JSON as they are, so each has to be one such line. */
const rows = z.array(z.string().refine((row) => !row.includes('\n') && rowSchema.safeParse(JSON.parse(row)).success));
const contents = z.object({ position: z.int().nonnegative(), rows });
const nothing = z.object({});

/** What the preload script may send to the main process, by channel. */
export const messages = {
  call: z.object({
    id: z.string(),
    name: z.string(),
    request: z.looseObject({ paths: z.array(z.string()).optional() }),
  }),
  cancel: z.object({ id: z.string() }),
  choosePaths: z.object({ kind: z.enum(['file', 'files', 'folder']), title, filters }),
  admitDropped: z.object({ paths: z.array(z.string()) }),
  saveFile: z.object({ name: z.string(), content: z.union([z.string(), z.instanceof(Uint8Array)]), title, filters }),
  /** Too large to pass through the window: the engine's pages go straight to the file. */
  saveTagged: z.object({ id: z.string(), name: z.string(), filters, request: z.looseObject({}) }),
  saveScores: z.object({
    id: z.string(),
    name: z.string(),
    filters,
    format: z.enum(['csv', 'xlsx']),
    request: z.looseObject({}),
  }),
  saveProject: z.object({ id: z.string(), name: z.string(), rows }),
  downloadModel: z.object({ id: z.string() }),
  takeOfferedFiles: nothing,
  openBackup: nothing,
  readBackup: nothing,
  appendToBackup: z.object({ rows: rows.min(1) }),
  retractFromBackup: nothing,
  rewriteBackup: contents,
  /** `files` go, and `rows` are all that stays. */
  erase: contents.extend({ files: z.array(z.string()) }),
  wipeLocalStorage: nothing,
  hasStored: z.object({ ids: z.array(z.string()) }),
  removeStored: z.object({ ids: z.array(z.string()) }),
  interruptedJobs: nothing,
  releaseJobs: z.object({ corpus: z.string() }),
  /** A page's path under docs/, without its extension. */
  showManual: z.object({ page: z.string().regex(/^[a-z/-]+$/) }),
};

/** What the system's menu or file manager asks of the window. */
export type Command = 'open' | 'open-offered' | 'export' | 'help';

export type Channel = keyof typeof messages;
export type Message<Name extends Channel> = z.infer<(typeof messages)[Name]>;

/** `window.lexloom`. Screens use it through `renderer/engine.ts`. */
export interface Bridge<DroppedFile> {
  call<Name extends CallName>(
    id: string,
    name: Name,
    request: Request<Name>,
    onProgress: (progress: Progress) => void,
  ): Promise<Outcome<Result<Name>>>;
  cancel(id: string): void;
  choosePaths(options: Message<'choosePaths'>): Promise<Outcome<string[]>>;
  admitDropped(files: DroppedFile[]): Promise<Outcome<string[]>>;
  saveFile(file: Message<'saveFile'>): Promise<Outcome<string | undefined>>;
  saveTagged(
    file: Message<'saveTagged'>,
    onProgress: (progress: Progress) => void,
  ): Promise<Outcome<string | undefined>>;
  saveScores(
    file: Message<'saveScores'>,
    onProgress: (progress: Progress) => void,
  ): Promise<Outcome<string | undefined>>;
  /** `missing` names the project's texts and vectors that the data folder no longer has whole. */
  saveProject(
    project: Message<'saveProject'>,
    onProgress: (progress: Progress) => void,
  ): Promise<Outcome<{ path: string; missing: string[] } | undefined>>;
  /** The engine has no network, so the main process fetches the files that `installModel` then takes. */
  downloadModel(id: string, onProgress: (progress: Progress) => void): Promise<Outcome<void>>;
  /** The project files that the system has asked Lexloom to open. Calls may then name them. */
  takeOfferedFiles(): Promise<Outcome<string[]>>;
  showManual(page: Message<'showManual'>): Promise<Outcome<void>>;
  onCommand(listener: (command: Command) => void): void;
  backup: {
    open(): Promise<Outcome<BackupState>>;
    read(): Promise<Outcome<string[]>>;
    append(change: Message<'appendToBackup'>): Promise<Outcome<number>>;
    retract(): Promise<Outcome<void>>;
    rewrite(contents: Message<'rewriteBackup'>): Promise<Outcome<void>>;
    erase(remains: Message<'erase'>): Promise<Outcome<void>>;
  };
  /** Empties Local Storage, and leaves nothing of it in Chromium's files. */
  wipeLocalStorage(): Promise<Outcome<void>>;
  /** Whether the data folder holds any of these texts and vectors. */
  hasStored(files: Message<'hasStored'>): Promise<Outcome<boolean>>;
  /** Removes these texts and vectors from the data folder, if they are there. */
  removeStored(files: Message<'removeStored'>): Promise<Outcome<void>>;
  interruptedJobs(): Promise<Outcome<InterruptedJob[]>>;
  releaseJobs(jobs: Message<'releaseJobs'>): Promise<Outcome<void>>;
}
