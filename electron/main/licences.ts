import { join } from 'node:path';
import { app, dialog, shell } from 'electron';

/** Opens the notices in the system's text viewer. A packed app keeps them outside its archive, where that can reach. */
export async function showLicences(): Promise<void> {
  const path = join(app.isPackaged ? process.resourcesPath : app.getAppPath(), 'THIRD-PARTY-NOTICES.txt');
  const problem = await shell.openPath(path);
  if (problem) dialog.showErrorBox('The licences could not be shown', `${problem}\nThey are in ${path}`);
}
