import { frameWatch, narrowWindow } from './zstandard-frame';
import { Readable, type Transform } from 'node:stream';
import zlib from 'node:zlib';
import type { InputFile } from '#shared/files/input-file';
import { fileTooLarge, limits } from '#shared/files/limits';
import { UserError } from '#shared/user-error';

/** What Node.js has had since 22.15. */
interface Zstandard {
  createZstdDecompress?: (options: { params: Record<number, number>; chunkSize: number }) => Transform;
}

/** `ZSTD_d_windowLogMax`. Reddit's dumps are packed with a window of 2 GB, sixteen times the default limit. */
const PARAMS = { 100: 31 };

/** The same file, which unpacks itself if its name ends in .zst. */
export function withZstandard<File extends InputFile>(file: File): File {
  async function* unpack(packed: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    const stream = (zlib as Zstandard).createZstdDecompress?.({ params: PARAMS, chunkSize: 65_536 });
    if (!stream) throw new UserError(`${file.path}: a .zst file needs the app, or Node.js 22.15 or later.`);
    let safe = Infinity;
    let isFirst = true;
    const frame = frameWatch();
    let size = 0;
    const tooWide = () =>
      new UserError(
        `${file.path}: the app unpacks only 2 GB of such a file. Unpack it first, or use the command line.`,
      );
    async function* pieces() {
      for await (const bytes of packed) {
        const piece = Buffer.from(bytes);
        if (isFirst && 'electron' in process.versions) safe = narrowWindow(piece);
        if (safe === 0) throw tooWide();
        isFirst = false;
        frame.see(piece);
        yield piece;
      }
    }
    try {
      for await (const bytes of Readable.from(pieces()).compose<Transform>(stream) as AsyncIterable<Uint8Array>) {
        if ((size += bytes.length) > limits.fileSize) throw fileTooLarge(file.path);
        if (size > safe) throw tooWide();
        yield bytes;
      }
      if (!frame.isWhole()) throw new UserError(`${file.path}: cut short, or several packed files in one.`);
    } catch (error) {
      const isOfZstandard = error instanceof Error && 'code' in error && /^Z(?:STD)?_/.test(String(error.code));
      throw isOfZstandard ? new UserError(`${file.path}: damaged, cut short or not a Zstandard file.`) : error;
    }
  }
  return /\.zst$/i.test(file.name) ? { ...file, unpack } : file;
}
