import { concatenate } from '../arrays/concatenate';
import { UserError } from '../user-error';
import { unpacked } from './gunzip';
import type { InputFile } from './input-file';
import { limits } from './limits';

/** All of a file that cannot be read piece by piece. */
export async function wholeBytes(file: InputFile): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of unpacked(file)) {
    chunks.push(chunk);
    if ((size += chunk.length) > limits.wholeFileSize) {
      throw new UserError(
        `${file.path}: larger than the limit of ${limits.wholeFileSize / 1e6} MB for its kind of file.`,
      );
    }
  }
  return concatenate(Uint8Array, chunks) as Uint8Array<ArrayBuffer>;
}
