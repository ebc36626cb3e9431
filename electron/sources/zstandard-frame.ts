/** The little of Zstandard's framing (RFC 8878) that Node.js and Electron make it necessary to know. */
const MAGIC = 0xfd2fb528;
const SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
const BLOCK_HEADER = 3;
const ONE_REPEATED_BYTE = 1;
/** The widest window under 2 GB, as a frame's header writes it and in bytes. */
const NARROWER = { descriptor: (20 << 3) | 7, bytes: 2 ** 30 * (1 + 7 / 8) };

/**
 * Electron ends a process that asks for 2 GB at once. A frame can reach back no further than it has come, so one that
 * is given a narrower window unpacks to the same bytes until it has filled that. Gives the bytes that are safe to read.
 */
export function narrowWindow(head: Buffer): number {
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

/** Follows a file from block to block, since Node.js says nothing of one that is cut short or has a second frame. */
export function frameWatch() {
  let given = 0;
  let next = 0;
  let checksum = 0;
  let isLast = false;
  let held: Buffer = Buffer.alloc(0);
  return {
    see(piece: Buffer): void {
      if (given === 0) {
        const flags = piece[4];
        const sizeField = [flags & SINGLE_SEGMENT ? 1 : 0, 2, 4, 8][flags >> 6];
        next = 5 + (flags & SINGLE_SEGMENT ? 0 : 1) + [0, 1, 2, 4][flags & 3] + sizeField;
        checksum = flags & HAS_CHECKSUM ? 4 : 0;
      }
      held = Buffer.concat([held.subarray(-BLOCK_HEADER), piece]);
      given += piece.length;
      while (!isLast && next + BLOCK_HEADER <= given) {
        const header = held.readUIntLE(next - (given - held.length), BLOCK_HEADER);
        isLast = (header & 1) === 1;
        next += BLOCK_HEADER + (((header >> 1) & 3) === ONE_REPEATED_BYTE ? 1 : header >> 3);
      }
    },
    /** Whether the file was one frame, to its last byte. */
    isWhole: () => isLast && next + checksum === given,
  };
}
