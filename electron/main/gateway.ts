import { join } from 'node:path';
import { app, ipcMain, type IpcMainInvokeEvent } from 'electron';
import type { ScorePage } from '#shared/dictionary/analysis/score-file';
import { messages, type Channel, type Message } from '#shared/engine/bridge';
import { pagesOf, type Page } from '#shared/files/pages';
import { fileOf } from '#shared/formats/tagged/file-of';
import type { Job } from '#shared/job';
import { settle } from '#shared/outcome';
import { PROJECT_FILE, PROJECT_FILTERS } from '#shared/storage/project-format';
import { checkRow } from '#shared/storage/project-records';
import { decodeRow } from '#shared/storage/row';
import type { EngineClient } from '../engine/engine-client';
import { downloadModel } from '../models/download';
import { downloadDir } from '../models/install';
import { createBackup } from '../storage/backup';
import { erase, removeStored, type EngineFolders } from '../storage/erase';
import { createJobLog } from '../storage/job-log';
import { listStored } from '../storage/source-store';
import { createAdmittedPaths } from './admitted-paths';
import { APP_URL } from './app-scheme';
import { askForPaths, save, saveAs, savePages } from './file-dialogs';
import { showManual } from './manual-window';
import { workWindow } from './window';

/** All that the window can ask of the main process. Gives the function that cancels whatever it has asked. */
export function openGateway(
  engine: EngineClient,
  folders: EngineFolders,
  takeOfferedFiles: () => string[],
): () => void {
  const backup = createBackup(join(folders.dataDir, 'backup'));
  const jobs = createJobLog(join(folders.dataDir, 'jobs.json'));
  const admitted = createAdmittedPaths();
  const running = new Map<string, AbortController>();

  /** Runs work that the window can watch and cancel by its id. */
  async function watched<Value>(id: string, window: Electron.BrowserWindow, work: (job: Job) => Promise<Value>) {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      return await work({
        signal: controller.signal,
        report(progress) {
          if (!window.isDestroyed()) window.webContents.send('progress', id, progress);
        },
      });
    } finally {
      running.delete(id);
    }
  }

  handle('call', ({ id, name, request }, window) => {
    admitted.check(request.paths ?? []);
    return watched(id, window, (job) => jobs.run(request, job, (logged) => engine.call(name, request, logged)));
  });
  handle('saveTagged', ({ id, request, ...file }, window) =>
    watched(id, window, (job) =>
      savePages(
        window,
        file,
        fileOf(pagesOf((from) => engine.call('tagDocuments', { ...request, from }, job) as Promise<Page>)),
      ),
    ),
  );
  handle('saveScores', ({ id, request, format, ...file }, window) =>
    watched(id, window, async (job) => {
      const { scoreFile } = await import('#shared/dictionary/analysis/score-file');
      const ask = (page: object) => engine.call('scoreDocuments', { ...request, ...page }, job) as Promise<ScorePage>;
      return savePages(window, file, scoreFile(format, ask, job));
    }),
  );
  handle('cancel', ({ id }) => running.get(id)?.abort());
  handle('choosePaths', async (options, window) => admitted.admit(await askForPaths(window, options)));
  handle('admitDropped', ({ paths }) => admitted.admit(paths));
  handle('saveFile', (file, window) => saveAs(window, file));
  handle('saveProject', ({ id, name, rows }, window) =>
    watched(id, window, async (job) => {
      const { exportProject } = await import('../storage/project-transfer');
      let missing: string[] = [];
      const options = { name: `${name}.${PROJECT_FILE.extension}`, filters: PROJECT_FILTERS };
      const path = await save(window, options, async (chosen) => {
        missing = await exportProject(folders.dataDir, rows, chosen, job);
      });
      return path === undefined ? undefined : { path, missing };
    }),
  );
  handle('downloadModel', ({ id }, window) => watched(id, window, (job) => downloadModel(downloadDir(), job)));
  handle('takeOfferedFiles', () => admitted.admit(takeOfferedFiles()));

  handle('openBackup', backup.open);
  handle('readBackup', backup.read);
  handle('appendToBackup', ({ rows }) => {
    for (const row of rows) checkRow(decodeRow(row));
    return backup.append(rows);
  });
  handle('retractFromBackup', backup.retract);
  handle('rewriteBackup', ({ position, rows }) => backup.rewrite(position, rows));
  handle('erase', async (remains, window) => {
    await erase(folders, backup, remains);
    // Whatever the page deletes, even a whole database, lingers in Chromium's files. The page fills it again.
    await window.webContents.session.clearStorageData({ storages: ['indexdb'] });
  });
  handle('wipeLocalStorage', (_, window) =>
    window.webContents.session.clearStorageData({ storages: ['localstorage'] }),
  );
  handle('hasStored', ({ ids }) => listStored(folders.dataDir).some(({ id }) => ids.includes(id)));
  handle('removeStored', ({ ids }) => removeStored(folders, ids));

  handle('interruptedJobs', () => jobs.takeInterrupted());
  handle('releaseJobs', ({ corpus }) => jobs.release(corpus));
  app.on('will-quit', () => jobs.close());
  handle('showManual', ({ page }) => showManual(page));

  return () => {
    for (const controller of running.values()) controller.abort();
  };
}

function handle<Name extends Channel>(
  channel: Name,
  respond: (message: Message<Name>, window: Electron.BrowserWindow) => unknown,
): void {
  ipcMain.handle(channel, (event, message: unknown) =>
    settle(() => {
      const window = appWindowOf(event);
      return respond(messages[channel].parse(message) as Message<Name>, window);
    }),
  );
}

function appWindowOf({ sender, senderFrame }: IpcMainInvokeEvent): Electron.BrowserWindow {
  const window = workWindow();
  if (window?.webContents === sender && senderFrame === sender.mainFrame && senderFrame.url.startsWith(APP_URL))
    return window;
  throw new Error("Only Lexloom's own page may call the main process");
}
