import type { Document } from '#shared/document';

const REPOST = /^\W*(?:[Rr][Tt]\s*@\w+\s*:?\s*)+/;
const HANDLE_OR_LINK = /(?<!\w)@\w+|(?:https?:\/\/|www\.)\S+/g;

/** What two documents must share to count as one. */
export const LIKENESSES = {
  /** All but the id, which depends on where a file lay. */
  copies: ({ title, date, text }: Document) => JSON.stringify([title, date, text]),
  /** The wording, apart from "RT", handles, links, letter case and spacing. */
  duplicates: ({ text }: Document) =>
    text.replace(REPOST, '').toLowerCase().replace(HANDLE_OR_LINK, '').replace(/\s+/g, '') || text,
};

/** Which texts have been met, as 52-bit hashes in an open table: 16 MB for a million, however long they are. */
export class SeenTexts {
  #slots = new Float64Array(1024);
  #count = 0;

  get size(): number {
    return this.#count;
  }

  has(text: string): boolean {
    return this.#slots[this.#slotOf(hashOf(text))] !== 0;
  }

  /** Says whether the text is new. */
  add(text: string): boolean {
    const value = hashOf(text);
    const slot = this.#slotOf(value);
    if (this.#slots[slot] !== 0) return false;
    this.#slots[slot] = value;
    if (2 * ++this.#count > this.#slots.length) this.#grow();
    return true;
  }

  #slotOf(value: number): number {
    const mask = this.#slots.length - 1;
    let slot = value & mask;
    while (this.#slots[slot] !== 0 && this.#slots[slot] !== value) slot = (slot + 1) & mask;
    return slot;
  }

  #grow() {
    const old = this.#slots;
    this.#slots = new Float64Array(2 * old.length);
    for (const value of old) if (value !== 0) this.#slots[this.#slotOf(value)] = value;
  }
}

/** Two multiplicative hashes of 32 and 20 bits. Never 0, which marks an empty slot. */
function hashOf(text: string): number {
  let low = 1;
  let high = 1;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ (low >>> 13), 0xc2b2ae35) + text.charCodeAt(i);
    high = Math.imul(high ^ (high >>> 15) ^ text.charCodeAt(i), 0x85ebca6b) + 1;
  }
  return (high >>> 12) * 2 ** 32 + (Math.imul(low ^ (low >>> 16), 0x9e3779b1) >>> 0) + 1;
}
