import { setTimeout } from 'node:timers/promises';
import { app, BrowserWindow, dialog } from 'electron';
import { APP_URL } from './app-scheme';
import { addContextMenu } from './context-menu';
import { readWindowState, writeWindowState } from './window-state';

/** A page that hangs must not keep its window open. */
const MOST_SAVING_MILLISECONDS = 10_000;

let opened: BrowserWindow | undefined;

/** The window in which the work is done. On macOS the app runs on without it. */
export const workWindow = (): BrowserWindow | undefined => (opened?.isDestroyed() ? undefined : opened);

export function openWindow(preload: string, stateFile: string): BrowserWindow {
  const state = readWindowState(stateFile);
  const window = new BrowserWindow({
    title: 'Lexloom',
    ...(state?.bounds ?? { width: 1280, height: 820 }),
    minWidth: 860,
    minHeight: 560,
    show: false,
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  opened = window;
  window.once('ready-to-show', () => {
    if (state?.maximized) window.maximize();
    window.show();
  });
  window.on('close', () => {
    writeWindowState(stateFile, window);
  });
  saveBeforeClosing(window);
  addContextMenu(window);
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void offerToReopen(window, reason);
  });
  void window.loadURL(APP_URL);
  return window;
}

/**
 * Holds the window open until the user has agreed to end any long job, and the page has stored the field with the
 * focus and all that it was still writing.
 */
function saveBeforeClosing(window: BrowserWindow): void {
  let state: 'open' | 'closing' | 'saved' = 'open';
  let isQuitting = false;
  const noteQuit = () => (isQuitting = true);
  app.on('before-quit', noteQuit);
  window.on('closed', () => app.off('before-quit', noteQuit));

  async function saveAndClose() {
    const asking = window.webContents.executeJavaScript('window.finishSaving?.().then(() => window.runningJobs?.())');
    const jobs: unknown = await Promise.race([asking.catch(console.error), setTimeout(MOST_SAVING_MILLISECONDS)]);
    if (Array.isArray(jobs) && jobs.length > 0 && !(await mayEnd(window, jobs.map(String)))) {
      state = 'open';
      isQuitting = false;
      return;
    }
    state = 'saved';
    // Holding a window open has called off the quit.
    if (isQuitting) app.quit();
    else if (!window.isDestroyed()) window.close();
  }

  window.on('close', (event) => {
    if (state === 'saved' || window.webContents.isCrashed()) return;
    event.preventDefault();
    if (state === 'closing') return;
    state = 'closing';
    void saveAndClose();
  });
}

async function mayEnd(window: BrowserWindow, jobs: string[]): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: jobs.map((name) => `${name} is still running.`).join(' '),
    detail: 'Closing cancels what is running. All that is shown as saved is safe.',
    buttons: ['Close anyway', 'Keep working'],
    defaultId: 1,
    cancelId: 1,
  });
  return response === 0;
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
