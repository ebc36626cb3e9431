import { createEngine } from '#shared/engine/engine';
import { createFileHandlers } from '../../electron/engine/file-calls';

/** The calls on files, which need nothing of a host. */
export const fileCalls = (dataDir, resourcesDir = undefined) =>
  createEngine({}, createFileHandlers(dataDir, resourcesDir));
