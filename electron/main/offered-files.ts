import { resolve } from 'node:path';
import { app } from 'electron';
import type { Command } from '#shared/engine/bridge';
import { isProjectFile } from '#shared/storage/project-format';
import { workWindow } from './window';

export function sendCommand(command: Command): void {
  workWindow()?.webContents.send('command', command);
}

/**
 * Gathers the project files that the system asks Lexloom to open, until the window takes them with the function that
 * this returns. Has to run before the app is ready.
 */
export function collectOfferedFiles(): () => string[] {
  const offered: string[] = [];
  function offer(args: string[], folder: string): void {
    const paths = args.filter((arg) => !arg.startsWith('-') && isProjectFile(arg));
    offered.push(...paths.map((path) => resolve(folder, path)));
    if (app.isReady()) sendCommand('open-offered');
  }

  offer(process.argv.slice(1), process.cwd());
  app.on('second-instance', (_event, args, folder) => {
    offer(args.slice(1), folder);
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    offer([path], process.cwd());
  });
  return () => offered.splice(0);
}
