import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { concatenate } from '../../arrays/concatenate';
import type { Written } from '../../files/pages';
import { UserError } from '../../user-error';

const MOST_FILES = 65_535;
/** Setting up a compressor takes far longer than writing a short file, and would save next to nothing. */
const SHORTEST_COMPRESSED = 2000;

/** The bytes of a file that was written in parts. Parts that are files themselves go into one zip. */
export async function* fileOf(
  parts: AsyncIterable<Written> | Iterable<Written>,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const ready: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  const uses = new Map<string, number>();
  let files = 0;
  for await (const part of parts) {
    if (typeof part === 'string') {
      yield strToU8(part);
      continue;
    }
    files += part.length;
    if (files > MOST_FILES)
      throw new UserError(
        `A zip takes ${MOST_FILES.toLocaleString('en')} files, and each document needs two or three. Choose another format.`,
      );
    for (const { name, text } of part) {
      // Some file systems ignore letter case.
      const use = (uses.get(name.toLowerCase()) ?? 0) + 1;
      uses.set(name.toLowerCase(), use);
      const Entry = text.length < SHORTEST_COMPRESSED ? ZipPassThrough : ZipDeflate;
      const file = new Entry(use === 1 ? name : name.replace('.', `~${use}.`));
      zip.add(file);
      file.push(strToU8(text), true);
    }
    yield concatenate(Uint8Array, ready.splice(0));
  }
  if (files === 0) return;
  zip.end();
  yield concatenate(Uint8Array, ready);
}
