import { app, dialog } from 'electron';

/** Where the system forbids user namespaces, an AppImage's launcher turns the sandbox off by itself, without a word. */
export async function mayOpenWindow(): Promise<boolean> {
  if (process.env.APPIMAGE === undefined || !app.commandLine.hasSwitch('no-sandbox')) return true;
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    title: 'Lexloom',
    message: "Lexloom's window would run without its sandbox.",
    detail:
      'The sandbox keeps a flaw in the window from reaching your files. ' +
      'An AppImage has it only where the system allows it user namespaces.',
    buttons: ['Quit', 'Open without the sandbox'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}
