import { BrowserWindow } from 'electron';
import { APP_URL } from './app-scheme';
import { addContextMenu } from './context-menu';

const MANUAL_URL = `${APP_URL}manual/index.html`;

let manual: BrowserWindow | undefined;

/** It has a window of its own, so that a walk can be followed beside the work. Without a preload it can call nothing. */
export function showManual(page = 'guide/start'): void {
  if (!manual) {
    manual = new BrowserWindow({
      width: 980,
      height: 820,
      minWidth: 520,
      minHeight: 400,
      autoHideMenuBar: true,
      webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
    });
    manual.on('closed', () => (manual = undefined));
    addContextMenu(manual);
  }
  // A second request may cut off the loading of the first.
  manual.loadURL(`${MANUAL_URL}#${page}`).catch(() => undefined);
  if (manual.isMinimized()) manual.restore();
  manual.focus();
}

export const closeManual = (): void => manual?.close();
