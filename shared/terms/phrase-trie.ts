export const EMPTY_PHRASE = 0;

/** Numbers sequences of words from 1, each as an earlier sequence and one more word, in an open-addressed table. */
export class PhraseTrie {
  /** The highest id so far. */
  size = 0;
  /** Three numbers a slot: the sequence before, the word, and the id, which is 0 in a free slot. */
  #slots = new Uint32Array(3 * 1024);

  /** The id of `prefix` followed by `word`, or 0 if it was never added. */
  find(prefix: number, word: number): number {
    return this.#slots[this.#slotOf(prefix, word) + 2];
  }

  add(prefix: number, word: number): number {
    if (6 * this.size > this.#slots.length) this.#grow();
    const slot = this.#slotOf(prefix, word);
    return this.#slots[slot + 2] || this.#put(slot, prefix, word, ++this.size);
  }

  #slotOf(prefix: number, word: number): number {
    const slots = this.#slots;
    const mask = slots.length / 3 - 1;
    const hash = Math.imul(Math.imul(prefix, 0x9e3779b1) ^ word, 0x85ebca6b);
    for (let i = (hash ^ (hash >>> 15)) & mask; ; i = (i + 1) & mask) {
      if (slots[3 * i + 2] === 0 || (slots[3 * i] === prefix && slots[3 * i + 1] === word)) return 3 * i;
    }
  }

  #put(slot: number, prefix: number, word: number, id: number): number {
    this.#slots[slot] = prefix;
    this.#slots[slot + 1] = word;
    return (this.#slots[slot + 2] = id);
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Uint32Array(4 * old.length);
    for (let slot = 0; slot < old.length; slot += 3) {
      if (old[slot + 2] !== 0)
        this.#put(this.#slotOf(old[slot], old[slot + 1]), old[slot], old[slot + 1], old[slot + 2]);
    }
  }
}
