import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge, Channel, Command } from '#shared/engine/bridge';
import type { Progress } from '#shared/job';
import type { Outcome } from '#shared/outcome';

const watchers = new Map<string, (progress: Progress) => void>();
ipcRenderer.on('progress', (_event, id: string, progress: Progress) => watchers.get(id)?.(progress));

/** The main process checks each message against its channel's schema. */
function send<Value>(channel: Channel, message: object = {}): Promise<Outcome<Value>> {
  return ipcRenderer.invoke(channel, message) as Promise<Outcome<Value>>;
}

async function sendWatched<Value>(
  channel: Channel,
  message: { id: string } & Record<string, unknown>,
  onProgress: (progress: Progress) => void,
) {
  watchers.set(message.id, onProgress);
  try {
    return await send<Value>(channel, message);
  } finally {
    watchers.delete(message.id);
  }
}

const bridge: Bridge<File> = {
  call: (id, name, request, onProgress) => sendWatched('call', { id, name, request }, onProgress),
  cancel: (id) => void send('cancel', { id }),
  choosePaths: (options) => send('choosePaths', options),
  // A File that the page made itself has no path, so the page cannot admit a path of its own choosing.
  admitDropped: (files) =>
    send('admitDropped', { paths: files.map((file) => webUtils.getPathForFile(file)).filter((path) => path !== '') }),
  saveFile: (file) => send('saveFile', file),
  saveTagged: (file, onProgress) => sendWatched('saveTagged', file, onProgress),
  saveScores: (file, onProgress) => sendWatched('saveScores', file, onProgress),
  saveProject: (project, onProgress) => sendWatched('saveProject', project, onProgress),
  downloadModel: (id, onProgress) => sendWatched('downloadModel', { id }, onProgress),
  takeOfferedFiles: () => send('takeOfferedFiles'),
  showManual: (page) => send('showManual', page),
  // The event stays here: it would give the page the whole of `ipcRenderer`.
  onCommand: (listener) => void ipcRenderer.on('command', (_event, command: Command) => listener(command)),
  backup: {
    open: () => send('openBackup'),
    read: () => send('readBackup'),
    append: (change) => send('appendToBackup', change),
    retract: () => send('retractFromBackup'),
    rewrite: (contents) => send('rewriteBackup', contents),
    erase: (remains) => send('erase', remains),
  },
  wipeLocalStorage: () => send('wipeLocalStorage'),
  hasStored: (files) => send('hasStored', files),
  removeStored: (files) => send('removeStored', files),
  interruptedJobs: () => send('interruptedJobs'),
  releaseJobs: (jobs) => send('releaseJobs', jobs),
};

contextBridge.exposeInMainWorld('lexloom', bridge);
