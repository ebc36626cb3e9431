import { join } from 'node:path';
import { app, dialog, Menu, session, utilityProcess } from 'electron';
import { createEngineClient } from '../engine/engine-client';
import { defaultCacheDir } from '../host/node-host';
import type { EngineFolders } from '../storage/erase';
import { registerAppScheme, serveRenderer } from './app-scheme';
import { openGateway } from './gateway';
import { lockDownProcess, lockDownSession } from './lock-down';
import { closeManual } from './manual-window';
import { createMenu } from './menu';
import { collectOfferedFiles } from './offered-files';
import { mayOpenWindow } from './sandbox-consent';
import { openWindow, workWindow } from './window';

const distDir = join(import.meta.dirname, '..');

async function start(): Promise<void> {
  registerAppScheme();
  lockDownProcess();
  Menu.setApplicationMenu(null);
  const takeOfferedFiles = collectOfferedFiles();

  const dataDir = app.getPath('userData');
  const cacheDir = app.commandLine.hasSwitch('user-data-dir') ? join(dataDir, 'engine-cache') : defaultCacheDir();
  const folders: EngineFolders = { dataDir, cacheDir };

  await app.whenReady();
  if (!(await mayOpenWindow())) {
    app.quit();
    return;
  }
  const engine = createEngineClient(() =>
    utilityProcess.fork(join(distDir, 'node', 'engine-process.js'), [dataDir, cacheDir], {
      serviceName: 'Lexloom engine',
    }),
  );
  lockDownSession(session.defaultSession);
  serveRenderer(join(distDir, 'renderer'));
  const cancelCalls = openGateway(engine, folders, takeOfferedFiles);
  Menu.setApplicationMenu(createMenu());

  function showWindow(): void {
    const window = workWindow();
    if (!window) {
      const opened = openWindow(join(distDir, 'preload', 'preload.cjs'), join(dataDir, 'window-state.json'));
      // Nobody waits for the calls of a page that has gone.
      opened.webContents.on('did-navigate', cancelCalls).on('destroyed', cancelCalls);
      opened.on('closed', closeManual);
      return;
    }
    if (window.isMinimized()) window.restore();
    window.focus();
  }

  app.on('second-instance', showWindow);
  app.on('open-file', showWindow);
  app.on('activate', showWindow);
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  showWindow();
}

// Two instances cannot share one IndexedDB.
if (app.requestSingleInstanceLock()) {
  start().catch((error: unknown) => {
    dialog.showErrorBox('Lexloom could not start', String(error));
    app.exit(1);
  });
} else {
  app.quit();
}
