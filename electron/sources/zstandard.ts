import { Readable, type Transform } from 'node:stream';
import zlib from 'node:zlib';
import type { InputFile } from '#shared/files/input-file';
import { fileTooLarge, limits } from '#shared/files/limits';
import { UserError } from '#shared/user-error';

/** What Node.js has had since 22.15. */
interface Zstandard {
  createZstdDecompress?: (options: { params: Record<number, number>; chunkSize: number }) => Transform & zlib.Zlib;
}

/** `ZSTD_d_windowLogMax`. Reddit's dumps are packed with a window of 2 GB, sixteen times the default limit. */
const PARAMS = { 100: 31 };

const MAGIC = 0xfd2fb528;
const SINGLE_SEGMENT = 0x20;
/** The widest window under 2 GB, as a frame's header writes it and in bytes. */
const NARROWER = { descriptor: (20 << 3) | 7, bytes: 2 ** 30 * (1 + 7 / 8) };

/**
 * Electron ends a process that asks for 2 GB at once. A frame can reach back no further than it has come, so one that
 * is given a narrower window unpacks to the same bytes until it has filled that. Gives the bytes that are safe to read.
 */
function narrowWindow(head: Buffer): number {
  if (head.length < 13 || head.readUInt32LE(0) !== MAGIC) return Infinity;
  if (head[4] & SINGLE_SEGMENT) {
    // Its window is its size, which follows in up to eight bytes.
    const size = [0, 0, head.readUInt32LE(5), Number(head.readBigUInt64LE(5))][head[4] >> 6];
    return size > NARROWER.bytes ? 0 : Infinity;
  }
  if (head[5] <= NARROWER.descriptor) return Infinity;
  head[5] = NARROWER.descriptor;
  return NARROWER.bytes;
}

/** The same file, which unpacks itself if its name ends in .zst. */
export function withZstandard<File extends InputFile>(file: File): File {
  async function* unpack(packed: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    const stream = (zlib as Zstandard).createZstdDecompress?.({ params: PARAMS, chunkSize: 65_536 });
    if (!stream) throw new UserError(`${file.path}: a .zst file needs the app, or Node.js 22.15 or later.`);
    let safe = Infinity;
    let given = 0;
    let size = 0;
    const tooWide = () =>
      new UserError(`${file.path}: the app unpacks only 2 GB of such a file. Unpack it first, or use the command line.`);
    async function* pieces() {
      for await (const bytes of packed) {
        const piece = Buffer.from(bytes);
        if (given === 0 && 'electron' in process.versions) safe = narrowWindow(piece);
        if (safe === 0) throw tooWide();
        given += piece.length;
        yield piece;
      }
    }
    try {
      for await (const bytes of Readable.from(pieces()).compose<Transform>(stream) as AsyncIterable<Uint8Array>) {
        if ((size += bytes.length) > limits.fileSize) throw fileTooLarge(file.path);
        if (size > safe) throw tooWide();
        yield bytes;
      }
      // Node.js stops after the first frame.
      if (stream.bytesWritten < given) throw new UserError(`${file.path}: several packed files in one. Unpack it first.`);
    } catch (error) {
      const isOfZstandard = error instanceof Error && 'code' in error && /^Z(?:STD)?_/.test(String(error.code));
      throw isOfZstandard ? new UserError(`${file.path}: damaged, cut short or not a Zstandard file.`) : error;
    }
  }
  return /\.zst$/i.test(file.name) ? { ...file, unpack } : file;
}
