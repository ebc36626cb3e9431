import type { Bridge, Message } from '#shared/engine/bridge';
import type { CallName, Request, Result } from '#shared/engine/protocol';
import type { Progress } from '#shared/job';
import { unwrap, type Outcome } from '#shared/outcome';
import { refuseIfHeld } from './interrupted-jobs';

declare global {
  interface Window {
    lexloom: Bridge<File>;
  }
}

export interface CallOptions {
  /** Aborting rejects the call at once, with an error named `AbortError`. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Asks the engine. Rejects with a `UserError` for what the user can mend. */
export async function call<Name extends CallName>(
  name: Name,
  request: Request<Name>,
  options: CallOptions = {},
): Promise<Result<Name>> {
  refuseIfHeld(request);
  return watched(options, (id, onProgress) => window.lexloom.call(id, name, request, onProgress));
}

/** Asks where to save the tagged documents, and streams them there. Gives the path, unless the user cancels. */
export function saveTagged(name: string, extension: string, request: Request<'tagDocuments'>, options: CallOptions) {
  const file = { name: `${name}.${extension}`, filters: [{ name: extension.toUpperCase(), extensions: [extension] }] };
  return watched(options, (id, onProgress) => window.lexloom.saveTagged({ ...file, id, request }, onProgress));
}

/** As `saveTagged`, for every document's scores and columns. */
export function saveScores(
  name: string,
  format: 'csv' | 'xlsx',
  request: Omit<Request<'scoreDocuments'>, 'count'>,
  options: CallOptions,
) {
  const file = { name: `${name}.${format}`, filters: [{ name: format.toUpperCase(), extensions: [format] }] };
  return watched(options, (id, onProgress) => window.lexloom.saveScores({ ...file, id, format, request }, onProgress));
}

/** Asks where to save a project, and streams its encoded rows and its files there. Gives nothing if the user cancels. */
export function saveProject(name: string, rows: string[], options: CallOptions) {
  return watched(options, (id, onProgress) => window.lexloom.saveProject({ id, name, rows }, onProgress));
}

export const downloadModel = (options: CallOptions) =>
  watched(options, (id, onProgress) => window.lexloom.downloadModel(id, onProgress));

async function watched<Value>(
  { signal, onProgress }: CallOptions,
  send: (id: string, onProgress: (progress: Progress) => void) => Promise<Outcome<Value>>,
): Promise<Value> {
  signal?.throwIfAborted();
  const id = crypto.randomUUID();
  const cancel = () => {
    window.lexloom.cancel(id);
  };
  signal?.addEventListener('abort', cancel);
  try {
    const outcome = await send(id, (progress) => {
      if (!signal?.aborted) onProgress?.(progress);
    });
    signal?.throwIfAborted();
    return unwrap(outcome);
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

/** Opens the system's dialog. Calls may then name the chosen paths; there are none if the user cancels. */
export async function choosePaths(options: Message<'choosePaths'>): Promise<string[]> {
  return unwrap(await window.lexloom.choosePaths(options));
}

/** The paths of dropped files and folders, which calls may then name. */
export async function droppedPaths(files: Iterable<File>): Promise<string[]> {
  return unwrap(await window.lexloom.admitDropped([...files]));
}

/** Asks where to save, and writes the file whole or not at all. Gives its path, or `undefined` if the user cancels. */
export async function saveFile(file: Message<'saveFile'>): Promise<string | undefined> {
  return unwrap(await window.lexloom.saveFile(file));
}
