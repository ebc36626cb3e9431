import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry } from 'yauzl';
import yazl from 'yazl';
import { z } from 'zod';
import type { InputFile } from '#shared/files/input-file';
import { parseVersioned } from '#shared/files/versioned';
import { mendedRows } from '#shared/storage/mend-rows';
import { PROJECT_FILE } from '#shared/storage/project-format';
import { faultIn, recordsIn, storedIdsOf } from '#shared/storage/project-records';
import { decodeRow, union, type Row } from '#shared/storage/row';
import { UserError } from '#shared/user-error';
import { fileError } from '../sources/file-error';

const MANIFEST = 'manifest.json';
const RECORDS = 'records.jsonl';
const STORED_FILE = /^sources\/([0-9a-f]{64})(\.jsonl|\.vectors|\.vectors\.gz)$/;

/** Unpacked bytes, and files. docs/reference/storage.md lists the same figures. */
const LIMITS = { manifest: 1e6, records: 500e6, whole: 32e9, files: 10_000 };

interface StoredFile {
  id: string;
  extension: string;
}

/** The bytes of a project file with these encoded rows, and these files of the data folder. */
export function packProject(rows: readonly string[], files: (StoredFile & { path: string })[]): AsyncIterable<Buffer> {
  const lines = rows.map((row) => Buffer.from(`${row}\n`));
  if (lines.reduce((bytes, { length }) => bytes + length, 0) > LIMITS.records) {
    throw new UserError(`its records are past the limit of ${LIMITS.records / 1e6} MB`);
  }
  const zip = new yazl.ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  zip.on('error', (error: Error) => output.destroy(error));
  const { format, version } = PROJECT_FILE;
  zip.addBuffer(Buffer.from(JSON.stringify({ format, version })), MANIFEST);
  zip.addBuffer(Buffer.concat(lines), RECORDS);
  for (const { id, extension, path } of files) {
    zip.addFile(path, `sources/${id}${extension}`, { compress: !extension.endsWith('.gz') });
  }
  zip.end();
  return output;
}

export interface ProjectFile {
  path: string;
  /** Checked against their schemas. One of them is the project. */
  rows: Row[];
  /** The texts and vectors that the rows name. Reading one to its end checks it against its id. */
  files: (StoredFile & InputFile & { size: number })[];
  close(): void;
}

/** No name in the archive is ever used as a path: entries are looked up by the few names that a project can have. */
export async function openProjectFile(path: string): Promise<ProjectFile> {
  const damaged = (where: string) => new UserError(`${path}: a damaged project (${where}). Export it again.`);
  const foreign = new UserError(`${path}: not a Lexloom project, or not the whole of one.`);
  const refuse = (error: unknown): never => {
    const explained = fileError(path, error);
    throw explained instanceof UserError ? explained : foreign;
  };
  await stat(path).catch(refuse);
  const zip = await yauzl.openPromise(path, { autoClose: false }).catch(refuse);

  async function* bytesOf(entry: Entry, id?: string): AsyncGenerator<Buffer> {
    const hash = createHash('sha256');
    let checksum = 0;
    try {
      // The stream fails as soon as it passes the size that the entry declares.
      for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        checksum = crc32(chunk, checksum);
        if (id) hash.update(chunk);
        yield chunk;
      }
    } catch {
      throw damaged(entry.fileName);
    }
    if (checksum !== entry.crc32 || (id && hash.digest('hex') !== id)) throw damaged(entry.fileName);
  }

  async function listEntries(): Promise<Entry[]> {
    checkLimit(zip.entryCount, LIMITS.files, `${LIMITS.files.toLocaleString('en')} files`);
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    return entries;
  }

  function checkLimit(amount: number, limit: number, words: string): void {
    if (amount > limit) throw new UserError(`${path}: unpacks to more than the limit of ${words}.`);
  }

  async function textOf(entry: Entry | undefined, limit: number): Promise<string> {
    if (!entry) throw foreign;
    checkLimit(entry.uncompressedSize, limit, `${limit / 1e6} MB for ${entry.fileName}`);
    const chunks: Buffer[] = [];
    for await (const chunk of bytesOf(entry)) chunks.push(chunk);
    return Buffer.concat(chunks).toString();
  }

  function rowOf(line: string, index: number): Row {
    try {
      return decodeRow(line);
    } catch {
      throw damaged(`record ${index + 1}`);
    }
  }

  try {
    const entries = await listEntries().catch(refuse);
    const named = (name: string) => entries.find(({ fileName }) => fileName === name);
    parseVersioned(await textOf(named(MANIFEST), LIMITS.manifest), path, { ...PROJECT_FILE, schema: z.unknown() });
    const size = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
    checkLimit(size, LIMITS.whole, `${LIMITS.whole / 1e9} GB`);

    const stored = (await textOf(named(RECORDS), LIMITS.records)).trimEnd().split('\n').map(rowOf);
    const rows = union(stored, mendedRows(stored));
    for (const [index, row] of rows.entries()) {
      const fault = faultIn(row);
      if (fault !== undefined) throw damaged(`record ${index + 1}, at ${fault}`);
    }
    if (recordsIn(rows, 'projects').length !== 1) throw damaged('it must hold one project');
    const wanted = storedIdsOf(rows);
    const files = entries.flatMap((entry) => {
      const [, id = '', extension = ''] = STORED_FILE.exec(entry.fileName) ?? [];
      const file = { id, extension, path, name: id + extension, size: entry.uncompressedSize };
      return wanted.delete(id) ? [{ ...file, bytes: () => bytesOf(entry, id) }] : [];
    });
    return { path, rows, files, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}
