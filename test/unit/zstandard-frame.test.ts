import { expect, it } from 'vitest';
import { frameWatch } from '../../electron/sources/zstandard-frame';

/** A header with a checksum, a block of three plain bytes, a last block of one byte nine times, and the checksum. */
const FRAME = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 4, 0, 3 << 3, 0, 0, 1, 2, 3, (9 << 3) | 3, 0, 0, 7, 0, 0, 0, 0]);

function isWhole(bytes) {
  const frame = frameWatch();
  frame.see(bytes.subarray(0, 7));
  for (const byte of bytes.subarray(7)) frame.see(Buffer.from([byte]));
  return frame.isWhole();
}

it('knows a whole frame from one that is cut short anywhere, and from two', () => {
  expect(isWhole(FRAME)).toBe(true);
  for (let end = 0; end < FRAME.length; end++) expect(isWhole(FRAME.subarray(0, end))).toBe(false);
  expect(isWhole(Buffer.concat([FRAME, FRAME]))).toBe(false);
});
