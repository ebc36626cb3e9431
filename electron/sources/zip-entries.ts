import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import yauzl from 'yauzl';
import type { InputFile } from '#shared/files/input-file';
import { fileTooLarge, limits, tooManyFiles } from '#shared/files/limits';
import { UserError } from '#shared/user-error';

const open = promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open);

/** The files in a zip archive, by name. Nothing is unpacked to disk, and an entry larger than it claims is an error. */
export async function zipEntries(path: string): Promise<(InputFile & { size: number })[]> {
  const entries: yauzl.Entry[] = [];
  try {
    const zip = await open(path, {});
    zip.on('entry', (entry: yauzl.Entry) => {
      if (entries.push(entry) > limits.files) zip.emit('error', tooManyFiles(path));
    });
    await once(zip, 'end');
  } catch (cause) {
    throw cause instanceof UserError
      ? cause
      : new UserError(`${path}: damaged, cut short or not a zip file.`, { cause });
  }
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > limits.fileSize) throw fileTooLarge(path);
  return entries
    .filter(({ fileName }) => !fileName.endsWith('/'))
    .sort((a, b) => (a.fileName < b.fileName ? -1 : 1))
    .map((entry) => ({
      path: join(path, entry.fileName),
      name: entry.fileName,
      size: entry.uncompressedSize,
      bytes: () => bytesOf(path, entry),
    }));
}

async function* bytesOf(path: string, entry: yauzl.Entry): AsyncGenerator<Uint8Array> {
  const zip = await open(path, { lazyEntries: true });
  try {
    yield* await promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip))(entry);
  } catch (cause) {
    throw new UserError(
      `${join(path, entry.fileName)}: ${entry.isEncrypted() ? 'encrypted' : 'damaged'} in its zip file.`,
      { cause },
    );
  } finally {
    zip.close();
  }
}
