import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { concatenate } from '../arrays/concatenate';
import { UserError } from '../user-error';
import { unpacked } from './gunzip';
import { placeOf, type InputFile } from './input-file';
import { limits, recordTooLong } from './limits';

interface Decoding {
  encoding?: string;
}

const LONGEST_MARK = 3;
const REMEDY = 'Save it as UTF-8 (in Excel, “CSV UTF-8”), or choose its encoding, such as utf-16 or windows-1252.';

/** The text of a file, piece by piece. Text holds no NUL; binary data and UTF-16 do, and can be valid UTF-8. */
export async function* textChunks(file: InputFile, options: Decoding): AsyncGenerator<string> {
  let line = 1;
  for await (const chunk of decoded(file, options)) {
    const nul = chunk.indexOf('\0');
    const end = nul < 0 ? chunk.length : nul;
    for (let at = chunk.indexOf('\n'); at >= 0 && at < end; at = chunk.indexOf('\n', at + 1)) line++;
    if (nul >= 0) throw new UserError(`${placeOf(file, line)}: a NUL character, which text never has. ${REMEDY}`);
    yield chunk;
  }
}

/** As the Encoding Standard decodes: a byte-order mark says what a file is, whatever was chosen. */
async function* decoded(file: InputFile, { encoding = 'utf-8' }: Decoding): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  const decode = (bytes: Uint8Array, stream: boolean) => {
    decoder ??= createDecoder(getBOMEncoding(bytes) ?? encoding);
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      throw new UserError(`${file.path}: not ${decoder.encoding.toUpperCase()} text. ${REMEDY}`);
    }
  };
  let held = new Uint8Array();
  for await (const bytes of unpacked(file)) {
    const piece = held.length > 0 ? concatenate<Uint8Array>(Uint8Array, [held, bytes]) : bytes;
    const isShort = !decoder && piece.length < LONGEST_MARK;
    held = isShort ? piece.slice() : new Uint8Array();
    if (!isShort) yield decode(piece, true);
  }
  yield decode(held, false);
}

function createDecoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new UserError(`"${encoding}" is not an encoding. Try utf-8, utf-16le, windows-1252 or windows-1256.`);
  }
}

/** The lines of a file without their endings (LF, CRLF or CR), in batches. `first` is the number of the first. */
export async function* textLines(
  file: InputFile,
  options: Decoding,
): AsyncGenerator<{ first: number; lines: string[] }> {
  let first = 1;
  let unfinished = '';
  let afterReturn = false;
  for await (const chunk of textChunks(file, options)) {
    if (chunk === '') continue;
    const text = afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    afterReturn = chunk.endsWith('\r');
    const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
    lines[0] = unfinished + lines[0];
    if (lines[0].length > limits.recordLength) throw recordTooLong(placeOf(file, first));
    unfinished = lines.pop() ?? '';
    if (lines.length > 0) yield { first, lines };
    first += lines.length;
  }
  if (unfinished !== '') yield { first, lines: [unfinished] };
}

export async function wholeText(file: InputFile, options: Decoding): Promise<string> {
  let text = '';
  for await (const chunk of textChunks(file, options)) {
    text += chunk;
    if (text.length > limits.recordLength) throw recordTooLong(file.path);
  }
  return text;
}
