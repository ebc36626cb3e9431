import { join } from 'node:path';
import { app, dialog, Menu, shell, type MenuItemConstructorOptions } from 'electron';
import { showManual } from './manual-window';
import { sendCommand } from './offered-files';
import { workWindow } from './window';

/** Opens the notices in the system's text viewer. A packed app keeps them outside its archive, where that can reach. */
async function showLicences(): Promise<void> {
  const path = join(app.isPackaged ? process.resourcesPath : app.getAppPath(), 'THIRD-PARTY-NOTICES.txt');
  const problem = await shell.openPath(path);
  if (problem) dialog.showErrorBox('The licences could not be shown', `${problem}\nThey are in ${path}`);
}

/** Only the page knows which screen it shows. */
function help(): void {
  if (workWindow()) sendCommand('help');
  else showManual();
}

const separator: MenuItemConstructorOptions = { type: 'separator' };

export function createMenu(): Electron.Menu {
  const isMac = process.platform === 'darwin';
  const menus: MenuItemConstructorOptions[] = [
    { role: 'appMenu', visible: isMac },
    {
      label: 'File',
      submenu: [
        { id: 'open', label: 'Open a project file…', accelerator: 'CmdOrCtrl+O', click: () => sendCommand('open') },
        { id: 'export', label: 'Export project…', click: () => sendCommand('export') },
        separator,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    {
      label: 'Edit',
      submenu: [
        // Shown but not claimed: text fields handle these keys themselves, and elsewhere the page undoes decisions.
        // macOS ignores the option, but offers the key to the page first.
        { role: 'undo', registerAccelerator: false },
        { role: 'redo', registerAccelerator: false },
        separator,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: 'View',
      submenu: [
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        separator,
        { role: 'togglefullscreen' },
        { role: 'toggleDevTools', visible: !app.isPackaged, enabled: !app.isPackaged },
      ],
    },
    { role: 'windowMenu' },
    {
      role: 'help',
      submenu: [
        { id: 'manual', label: 'Manual', accelerator: 'F1', click: help },
        { id: 'licences', label: 'Licences', click: () => void showLicences() },
        { role: 'about', visible: !isMac },
      ],
    },
  ];
  return Menu.buildFromTemplate(menus.filter(({ visible = true }) => visible));
}
