import { UserError } from '../user-error';
import type { InputFile } from './input-file';
import { fileTooLarge, limits } from './limits';

/** The bytes of a file, unpacked if its name ends in .gz or it knows how. */
export const unpacked = (file: InputFile): AsyncIterable<Uint8Array> =>
  file.unpack?.(file.bytes()) ?? (/\.gz$/i.test(file.name) ? gunzip(file) : file.bytes());

async function* gunzip(file: InputFile): AsyncGenerator<Uint8Array> {
  const packed = file.bytes()[Symbol.asyncIterator]();
  const source = new ReadableStream<BufferSource>({
    async pull(controller) {
      const next = await packed.next();
      if (next.done) controller.close();
      else controller.enqueue(new Uint8Array(next.value));
    },
    async cancel() {
      await packed.return?.();
    },
  });

  let size = 0;
  try {
    for await (const bytes of source.pipeThrough(new DecompressionStream('gzip'))) {
      size += bytes.length;
      if (size > limits.fileSize) break;
      yield bytes;
    }
  } catch (error) {
    const fromReading = error instanceof UserError || (error instanceof Error && error.name === 'AbortError');
    throw fromReading ? error : new UserError(`${file.path}: damaged, cut short or not a gzip file.`);
  }
  if (size > limits.fileSize) throw fileTooLarge(file.path);
}
