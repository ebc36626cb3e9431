import { promiseTimeout } from '@vueuse/core';
import { unwrap } from '#shared/outcome';
import { filesOfSource, recordsIn, storedIdsOf } from '#shared/storage/project-records';
import type { Row } from '#shared/storage/row';
import { INFO_MILLISECONDS, notify, notifyError } from '../ui/notices';
import { readRows } from './database';
import { withCheckedContents } from './restore';

/** Only files that were given up are ever removed, never all that no record names: the records may be what is lost. */
const RELEASED = 'released files';
const released = () => localStorage.getItem(RELEASED)?.split(' ') ?? [];
let keepers = 0;
let removing = Promise.resolve();

/** Notes copies of texts or vectors that may be needed no longer. Call it within `keepingFiles`. */
export function releaseFiles(...ids: string[]): void {
  localStorage.setItem(RELEASED, [...released(), ...ids].join(' '));
}

/** Runs work that needs files which no record names meanwhile. When the last such work ends, unused files go. */
export async function keepingFiles<Value>(work: () => Promise<Value>): Promise<Value> {
  keepers++;
  try {
    await removing;
    return await work();
  } finally {
    if (--keepers === 0) removing = removeUnused().catch(notifyError);
  }
}

/** Confirms a change, and keeps the files that it gave up for as long as it can be undone. */
export function offerUndo(message: string, undo: () => Promise<void>): void {
  notify(message, { label: 'Undo', run: () => keepingFiles(undo) });
  void keepingFiles(() => promiseTimeout(INFO_MILLISECONDS));
}

/** For a start of the app, which may have been closed while a removal could still be undone. */
export const removeUnusedFiles = () => keepingFiles(() => Promise.resolve());

async function removeUnused(): Promise<void> {
  const given = released();
  const unused = (rows: Row[]) => {
    const needed = storedIdsOf(rows);
    return [...given, ...recordsIn(rows, 'sources').flatMap(filesOfSource)].filter((id) => !needed.has(id));
  };
  // The checked read is slow, and seldom needed.
  const doubtful = unused(await readRows(['projects', 'sources']));
  if (doubtful.length > 0 && unwrap(await window.lexloom.hasStored({ ids: doubtful }))) {
    await withCheckedContents(async ({ rows }) => unwrap(await window.lexloom.removeStored({ ids: unused(rows) })));
  }
  localStorage.removeItem(RELEASED);
}
