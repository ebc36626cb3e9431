import { fnv1a } from './fnv';

/** A map from words to whole numbers that is read straight from its bytes, with nothing to parse or index first. */
export interface WordTable {
  size: number;
  get: (word: string) => number | undefined;
  values: () => Iterable<number>;
}

/** The bytes are these arrays of 32-bit numbers, then the words end to end in UTF-8. Offsets count UTF-16 units. */
function layout(buffer: ArrayBuffer, size: number) {
  const slotCount = 2 ** Math.ceil(Math.log2(1.5 * size + 1));
  const numbers = new Uint32Array(buffer, 0, Math.min(buffer.byteLength >> 2, 2 * size + slotCount + 2));
  return {
    values: numbers.subarray(1, 1 + size),
    offsets: numbers.subarray(1 + size, 2 + 2 * size),
    /** Open addressing: a word's place from 1, or 0 in a free slot. */
    slots: numbers.subarray(2 + 2 * size),
    textAt: 4 * (2 * size + slotCount + 2),
  };
}

function hash(word: string): number {
  const state = fnv1a(word);
  return state ^ (state >>> 15);
}

export function packWordTable(entries: ReadonlyMap<string, number>): Uint8Array {
  const text = new TextEncoder().encode([...entries.keys()].join(''));
  const bytes = new Uint8Array(layout(new ArrayBuffer(0), entries.size).textAt + text.length);
  const { values, offsets, slots, textAt } = layout(bytes.buffer, entries.size);
  new DataView(bytes.buffer).setUint32(0, entries.size, true);
  bytes.set(text, textAt);
  [...entries].forEach(([word, value], i) => {
    values[i] = value;
    offsets[i + 1] = offsets[i] + word.length;
    let slot = hash(word) & (slots.length - 1);
    while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = i + 1;
  });
  return bytes;
}

export function openWordTable(packed: Uint8Array): WordTable {
  // A copy is aligned, wherever the bytes were read to.
  const bytes = new Uint8Array(packed);
  const size = new DataView(bytes.buffer).getUint32(0, true);
  const { values, offsets, slots, textAt } = layout(bytes.buffer, size);
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes.subarray(textAt));
  function get(word: string): number | undefined {
    for (let slot = hash(word) & (slots.length - 1); slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const i = slots[slot] - 1;
      if (offsets[i + 1] - offsets[i] === word.length && text.startsWith(word, offsets[i])) return values[i];
    }
    return undefined;
  }
  return { size, get, values: () => values };
}
