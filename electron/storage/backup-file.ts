import { readFile } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { claimOf, refuseNewer } from '#shared/files/versioned';
import { rowSchema } from '#shared/storage/row';

const VERSION = 2;
const NEWLINE = 0x0a;
const CHECKSUM_DIGITS = 8;
const ROWS_PER_ENTRY = 200;

export type FileKind = 'journal' | 'snapshot';

/** In a journal, one change. In a snapshot, some of its rows; an entry without rows ends it. */
const entrySchema = z.object({ position: z.int(), rows: z.array(rowSchema) });
export type BackupEntry = z.infer<typeof entrySchema>;

const checksum = (json: string | Buffer) => crc32(json).toString(16).padStart(CHECKSUM_DIGITS, '0');

export const headerLine = (kind: FileKind) => `${JSON.stringify({ format: `lexloom-${kind}`, version: VERSION })}\n`;

/** `rows` are encoded. */
export function entryLine(position: number, rows: readonly string[]): string {
  const json = `{"position":${position},"rows":[${rows.join()}]}`;
  return `${checksum(json)} ${json}\n`;
}

export function* snapshotLines(position: number, rows: readonly string[]): Generator<string> {
  yield headerLine('snapshot');
  for (let i = 0; i < rows.length; i += ROWS_PER_ENTRY) yield entryLine(position, rows.slice(i, i + ROWS_PER_ENTRY));
  yield entryLine(position, []);
}

interface BackupFile {
  entries: BackupEntry[];
  /** In bytes, without a torn last line. */
  length: number;
  whole: boolean;
}

/** Every entry that can be read. A file that is missing is empty and not whole. */
export async function readBackupFile(path: string, kind: FileKind): Promise<BackupFile> {
  const bytes = await readFile(path).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return Buffer.of();
    throw error;
  });
  let length = bytes.indexOf(NEWLINE) + 1;
  const claim = claimOf(bytes.toString('utf8', 0, length));
  if (claim) refuseNewer(path, claim.version, { version: VERSION, noun: kind });

  const entries: BackupEntry[] = [];
  let whole = claim?.format === `lexloom-${kind}`;
  // What follows the last line break was being written when the app ended, so it was never confirmed.
  for (let end; (end = bytes.indexOf(NEWLINE, length)) >= 0; length = end + 1) {
    const entry = parseEntry(bytes.subarray(length, end));
    if (entry) entries.push(entry);
    else whole = false;
  }
  return { entries, length, whole: whole && (kind === 'journal' || entries.at(-1)?.rows.length === 0) };
}

function parseEntry(line: Buffer): BackupEntry | undefined {
  const json = line.subarray(CHECKSUM_DIGITS + 1);
  if (json.length === 0 || line.toString('utf8', 0, CHECKSUM_DIGITS) !== checksum(json)) return undefined;
  return entrySchema.safeParse(JSON.parse(json.toString())).data;
}
