import { Unzip, UnzipInflate } from 'fflate';
import type { InputFile } from '../../files/input-file';
import { limits } from '../../files/limits';
import { wholeBytes } from '../../files/whole-bytes';
import { UserError } from '../../user-error';

/** Small enough that even the best packed piece unpacks to a few megabytes. */
const PIECE_BYTES = 8192;

/** A Word or Excel file, once it is known to unpack to a size that can be held. The sizes that it states may lie. */
export async function officeBytes(file: InputFile): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await wholeBytes(file);
  let size = 0;
  const zip = new Unzip((entry) => {
    entry.ondata = (error, data) => (size += error ? 0 : data.length);
    entry.start();
  });
  zip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length && size <= limits.unpackedOfficeSize; at += PIECE_BYTES)
      zip.push(bytes.subarray(at, at + PIECE_BYTES));
  } catch (cause) {
    throw new UserError(`${file.path}: damaged or cut short.`, { cause });
  }
  if (size > limits.unpackedOfficeSize) {
    throw new UserError(
      `${file.path}: unpacks to more than the limit of ${limits.unpackedOfficeSize / 1e6} MB. Save it as CSV or text.`,
    );
  }
  return bytes;
}
