import { constants } from 'node:fs';
import { mkdir, open, readdir, rm, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { rollup } from 'd3-array';
import pLimit from 'p-limit';
import type { BackupState } from '#shared/storage/backup-state';
import { union, type Row } from '#shared/storage/row';
import { fileError } from '../sources/file-error';
import { entryLine, headerLine, readBackupFile, snapshotLines, type BackupEntry, type FileKind } from './backup-file';
import { createConfirmedPosition } from './confirmed-position';
import { writeWhole } from './write-whole';

/** A journal past this size is folded into a new snapshot at the next start. */
const ROLL_BYTES = 1_000_000;
const OWN_FILE = /^(snapshot|journal)-(\d+)\.log(\..+\.part)?$/;

export type Backup = ReturnType<typeof createBackup>;

/**
 * A second copy of every record. Generation N is `snapshot-N.log` and the changes since, in `journal-N.log`. The one
 * before it is kept, because it adds up to the same snapshot. Rows come and go encoded.
 */
export function createBackup(folder: string, rollBytes = ROLL_BYTES) {
  /** Where the next change goes. Absent until the backup has been found, or made, whole. */
  let head: { generation: number; position: number; length: number; lengthBefore?: number } | undefined;
  const oneAtATime = pLimit(1);
  const confirmedPosition = createConfirmedPosition(folder);
  const pathOf = (kind: FileKind, generation: number) => join(folder, `${kind}-${generation}.log`);

  const inTurn = <Value>(work: () => Promise<Value>) =>
    oneAtATime(work).catch((error: unknown) => {
      throw fileError(folder, error);
    });

  async function listFiles() {
    await mkdir(folder, { recursive: true });
    return (await readdir(folder)).flatMap((name) => {
      const match = OWN_FILE.exec(name);
      return match ? [{ name, generation: Number(match[2]), draft: name.endsWith('.part') }] : [];
    });
  }

  const latestGeneration = async () =>
    Math.max(0, ...(await listFiles()).map(({ generation, draft }) => (draft ? 0 : generation)));

  async function readGeneration(generation: number) {
    const snapshot = await readBackupFile(pathOf('snapshot', generation), 'snapshot');
    const journal = await readBackupFile(pathOf('journal', generation), 'journal');
    return { snapshot, journal, entries: [...snapshot.entries, ...journal.entries] };
  }

  async function load() {
    const generation = await latestGeneration();
    const { snapshot, journal, entries } = await readGeneration(generation);
    const earlier = snapshot.whole ? undefined : await readGeneration(generation - 1);
    const madeUp = snapshot.whole || (earlier?.snapshot.whole === true && earlier.journal.whole);
    const { position, rows } = fold([...(earlier?.entries ?? []), ...entries]);
    const confirmed = await confirmedPosition.read();
    const lastOfSnapshot = position - journal.entries.length;
    const hasGap = snapshot.whole && snapshot.entries[0].position !== lastOfSnapshot;
    let health: BackupState['health'] = snapshot.whole ? 'whole' : 'repaired';
    if (!madeUp || !journal.whole || hasGap) health = generation === 0 ? 'absent' : 'incomplete';
    if (position < (confirmed ?? 0)) health = 'incomplete';
    return { generation, length: journal.length, health, position, confirmed, rows };
  }

  /** The journal comes first: if the snapshot never follows, the generation before stands in for it. */
  async function startGeneration(position: number, rows: readonly string[], keepEarlier: boolean) {
    const generation = (await latestGeneration()) + 1;
    const header = headerLine('journal');
    await writeWhole(pathOf('journal', generation), [header]);
    try {
      await writeWhole(pathOf('snapshot', generation), snapshotLines(position, rows));
    } catch (error) {
      await rm(pathOf('journal', generation));
      throw error;
    }
    head = { generation, position, length: header.length };
    await confirmedPosition.set(position);
    for (const file of await listFiles()) {
      if (file.draft || file.generation < generation - Number(keepEarlier)) await rm(join(folder, file.name));
    }
  }

  function opened() {
    if (!head) throw new Error('The backup is not open');
    return head;
  }

  return {
    /** Unless its health is `whole`, the backup takes no change until it has been rewritten. */
    open: () =>
      inTurn(async (): Promise<BackupState> => {
        const { generation, length, health, position, confirmed, rows } = await load();
        head = health === 'whole' ? { generation, position, length } : undefined;
        if (head) await confirmedPosition.set(position);
        // Without room for a snapshot, the journal simply goes on.
        if (head && length > rollBytes) await startGeneration(position, encoded(rows), true).catch(() => undefined);
        const counts = rollup(
          rows,
          (own) => own.length,
          ({ table }) => table,
        );
        return { position, confirmed, health, counts: Object.fromEntries(counts) };
      }),

    read: () => inTurn(async () => encoded((await load()).rows)),

    /** Resolves with the change's position once it is on the disk. */
    append: (rows: readonly string[]) =>
      inTurn(async () => {
        const { generation, position, length } = opened();
        const line = entryLine(position + 1, rows);
        await appendAt(pathOf('journal', generation), length, line);
        head = { generation, position: position + 1, length: length + Buffer.byteLength(line), lengthBefore: length };
        await confirmedPosition.set(position + 1);
        return position + 1;
      }),

    /** Takes back the last change, which the database refused. */
    retract: () =>
      inTurn(async () => {
        const { generation, position, lengthBefore } = opened();
        if (lengthBefore === undefined) return;
        head = { generation, position: position - 1, length: lengthBefore };
        await confirmedPosition.set(position - 1);
        await truncate(pathOf('journal', generation), lengthBefore);
      }),

    /** Starts anew from these rows. With `forget`, no earlier file is left. */
    rewrite: (position: number, rows: readonly string[], { forget = false } = {}) =>
      inTurn(() => startGeneration(position, rows, !forget)),
  };
}

function fold(entries: BackupEntry[]): { position: number; rows: Row[] } {
  return { position: entries.at(-1)?.position ?? 0, rows: union(entries.flatMap((entry) => entry.rows)) };
}

/** Rows are read without being decoded, so plain JSON gives back their encoding. */
const encoded = (rows: Row[]) => rows.map((row) => JSON.stringify(row));

/** The file is opened each time, and never created, so that a journal that was removed meanwhile is noticed. */
async function appendAt(path: string, length: number, line: string): Promise<void> {
  const file = await open(path, constants.O_WRONLY);
  try {
    const bytes = Buffer.from(line);
    for (let done = 0; done < bytes.length;) {
      done += (await file.write(bytes, done, bytes.length - done, length + done)).bytesWritten;
    }
    // Cuts off what is left of a torn line.
    await file.truncate(length + bytes.length);
    await file.datasync();
  } catch (error) {
    await file.truncate(length).catch(() => undefined);
    throw error;
  } finally {
    await file.close();
  }
}
