/** Many strings kept as UTF-8 outside the JavaScript heap. String `i` is the bytes from `offsets[i]` to `offsets[i + 1]`. */
export interface StringTable {
  bytes: Uint8Array;
  offsets: Uint32Array;
}

const encoder = new TextEncoder();
// A byte-order mark that opens a string is part of it: offsets into the string count it.
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
export const MAX_BYTES_PER_UNIT = 3;

export function packStrings(strings: readonly string[]): StringTable {
  const offsets = new Uint32Array(strings.length + 1);
  for (let i = 0; i < strings.length; i++) offsets[i + 1] = offsets[i] + strings[i].length;
  const room = new Uint8Array(MAX_BYTES_PER_UNIT * offsets[strings.length]);
  // One call is much quicker than one for each, and serves where every character is one byte.
  let { written } = encoder.encodeInto(strings.join(''), room);
  if (written > offsets[strings.length]) {
    strings.forEach((string, i) => {
      offsets[i + 1] = written = offsets[i] + encoder.encodeInto(string, room.subarray(offsets[i])).written;
    });
  }
  return { bytes: room.slice(0, written), offsets };
}

export function stringAt({ bytes, offsets }: StringTable, i: number, mostBytes = Infinity): string {
  return bytes.length === 0
    ? ''
    : decoder.decode(bytes.subarray(offsets[i], Math.min(offsets[i + 1], offsets[i] + mostBytes)));
}
