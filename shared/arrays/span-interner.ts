import { grown } from './grown';

/** Numbers in a slot: the hash of a string, its id from 1, and where its units start and end. */
const SLOT = 4;

/** As `Interner`, for parts of texts. A part is cut out only when it is new, which most tokens are not. */
export class SpanInterner {
  readonly strings: string[] = [];
  /** Open addressing. */
  #slots = new Int32Array(SLOT * 1024);
  /** The strings end to end, and after them the part that is being looked for. */
  #units = new Uint16Array(4096);
  #used = 0;

  id(text: string, start: number, end: number): number {
    const from = this.#used;
    const to = from + end - start;
    const units = to > this.#units.length ? (this.#units = grown(this.#units, to)) : this.#units;
    let hash = 0;
    for (let i = start, at = from; i < end; i++)
      hash = Math.imul(hash + (units[at++] = text.charCodeAt(i)), 0x9e3779b1);

    const slots = this.#slots;
    let slot = firstSlot(slots, hash);
    for (; slots[slot + 1] !== 0; slot = nextSlot(slots, slot)) {
      if (slots[slot] !== hash || slots[slot + 3] - slots[slot + 2] !== to - from) continue;
      let at = from;
      for (let own = slots[slot + 2]; at < to && units[at] === units[own]; own++) at++;
      if (at === to) return slots[slot + 1] - 1;
    }
    return this.#add(slot, hash, to);
  }

  #add(slot: number, hash: number, end: number): number {
    // A slice of the text would keep all of it in memory.
    const codes: number[] = [];
    for (let at = this.#used; at < end; at++) codes.push(this.#units[at]);
    const count = this.strings.push(String.fromCharCode(...codes));
    fill(this.#slots, slot, hash, count, this.#used, end);
    this.#used = end;
    if (2 * SLOT * count > this.#slots.length) this.#rehash();
    return count - 1;
  }

  #rehash(): void {
    const old = this.#slots;
    const slots = (this.#slots = new Int32Array(2 * old.length));
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 1] === 0) continue;
      let slot = firstSlot(slots, old[from]);
      while (slots[slot + 1] !== 0) slot = nextSlot(slots, slot);
      fill(slots, slot, old[from], old[from + 1], old[from + 2], old[from + 3]);
    }
  }
}

const firstSlot = (slots: Int32Array, hash: number) => (hash ^ (hash >>> 14)) & (slots.length - SLOT);
const nextSlot = (slots: Int32Array, slot: number) => (slot + SLOT) & (slots.length - 1);

function fill(slots: Int32Array, slot: number, hash: number, id: number, start: number, end: number): void {
  slots[slot] = hash;
  slots[slot + 1] = id;
  slots[slot + 2] = start;
  slots[slot + 3] = end;
}
