import { setTimeout } from 'node:timers/promises';
import { app, BrowserWindow, dialog, Menu } from 'electron';
import { APP_URL } from './app-scheme';
import { readWindowState, writeWindowState } from './window-state';

/** A page that hangs must not keep its window open. */
const MOST_SAVING_MILLISECONDS = 10_000;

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
  saveBeforeClosing(window);
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable) Menu.buildFromTemplate([{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }]).popup();
    else if (selectionText !== '') Menu.buildFromTemplate([{ role: 'copy' }]).popup();
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void offerToReopen(window, reason);
  });
  void window.loadURL(APP_URL);
}

/** Holds the window open until the page has stored the field with the focus, and all that it was still writing. */
function saveBeforeClosing(window: BrowserWindow): void {
  let isSaved = false;
  let isQuitting = false;
  const noteQuit = () => (isQuitting = true);
  app.on('before-quit', noteQuit);
  window.on('closed', () => app.off('before-quit', noteQuit));

  async function saveAndClose() {
    const saving = window.webContents.executeJavaScript('window.finishSaving?.()').catch(console.error);
    await Promise.race([saving, setTimeout(MOST_SAVING_MILLISECONDS)]);
    isSaved = true;
    // Holding a window open has called off the quit.
    if (isQuitting) app.quit();
    else if (!window.isDestroyed()) window.close();
  }

  window.on('close', (event) => {
    if (isSaved || window.webContents.isCrashed()) return;
    event.preventDefault();
    void saveAndClose();
  });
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
