import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge, Channel } from '#shared/bridge';
import type { Progress } from '#shared/job';
import type { Outcome } from '#shared/outcome';

const watchers = new Map<string, (progress: Progress) => void>();
ipcRenderer.on('progress', (_event, id: string, progress: Progress) => watchers.get(id)?.(progress));

/** The main process checks each message against its channel's schema. */
function send<Value>(channel: Channel, message: object): Promise<Outcome<Value>> {
  return ipcRenderer.invoke(channel, message) as Promise<Outcome<Value>>;
}

const bridge: Bridge<File> = {
  async call(id, name, request, onProgress) {
    watchers.set(id, onProgress);
    try {
      return await send('call', { id, name, request });
    } finally {
      watchers.delete(id);
    }
  },
  cancel: (id) => void send('cancel', { id }),
  choosePaths: (options) => send('choosePaths', options),
  // A File that the page made itself has no path, so the page cannot admit a path of its own choosing.
  admitDropped: (files) =>
    send('admitDropped', { paths: files.map((file) => webUtils.getPathForFile(file)).filter((path) => path !== '') }),
  saveFile: (file) => send('saveFile', file),
};

contextBridge.exposeInMainWorld('lexloom', bridge);
