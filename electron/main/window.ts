import { BrowserWindow, dialog, Menu } from 'electron';
import { APP_URL } from './app-scheme';
import { readWindowState, writeWindowState } from './window-state';

export function openWindow(preload: string, stateFile: string): void {
  const state = readWindowState(stateFile);
  const window = new BrowserWindow({
    title: 'Lexloom',
    ...(state?.bounds ?? { width: 1280, height: 820 }),
    minWidth: 860,
    minHeight: 560,
    show: false,
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  window.once('ready-to-show', () => {
    if (state?.maximized) window.maximize();
    window.show();
  });
  window.on('close', () => {
    writeWindowState(stateFile, window);
  });
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable) Menu.buildFromTemplate([{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }]).popup();
    else if (selectionText !== '') Menu.buildFromTemplate([{ role: 'copy' }]).popup();
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void offerToReopen(window, reason);
  });
  void window.loadURL(APP_URL);
}

/** Asks first, or a page that fails as it loads would do so without end. */
async function offerToReopen(window: BrowserWindow, reason: string): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: `Lexloom's window stopped (${reason}).`,
    detail: 'All that it showed as saved is safe.',
    buttons: ['Reopen', 'Close'],
    cancelId: 1,
  });
  if (window.isDestroyed()) return;
  if (response === 0) window.reload();
  else window.close();
}
