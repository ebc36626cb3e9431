import { concatenate, joinOffsets } from './concatenate';

/** Many strings kept as UTF-8 outside the JavaScript heap. String `i` is the bytes from `offsets[i]` to `offsets[i + 1]`. */
export interface StringTable {
  bytes: Uint8Array;
  offsets: Uint32Array;
}

const encoder = new TextEncoder();
// A byte-order mark that opens a string is part of it: offsets into the string count it.
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const MAX_BYTES_PER_UNIT = 3;

export function packStrings(strings: readonly string[]): StringTable {
  const room = new Uint8Array(MAX_BYTES_PER_UNIT * strings.reduce((sum, string) => sum + string.length, 0));
  const offsets = new Uint32Array(strings.length + 1);
  strings.forEach((string, i) => {
    offsets[i + 1] = offsets[i] + encoder.encodeInto(string, room.subarray(offsets[i])).written;
  });
  return { bytes: room.slice(0, offsets[strings.length]), offsets };
}

export function stringAt({ bytes, offsets }: StringTable, i: number): string {
  return decoder.decode(bytes.subarray(offsets[i], offsets[i + 1]));
}

export function joinTables(tables: readonly StringTable[]): StringTable {
  return {
    bytes: concatenate(
      Uint8Array,
      tables.map((table) => table.bytes),
    ),
    offsets: joinOffsets(tables.map((table) => table.offsets)),
  };
}
