import { grown } from './grown';

/** Remembers a whole number for each id that is asked about, in four bytes an id. */
export class NumberMemo {
  /** Each is stored from 1, so that 0 is one not yet known. */
  #values = new Uint32Array(16);

  constructor(private readonly compute: (id: number) => number) {}

  of(id: number): number {
    const stored = id < this.#values.length ? this.#values[id] : 0;
    return stored === 0 ? this.#learn(id) : stored - 1;
  }

  #learn(id: number): number {
    const value = this.compute(id);
    if (id >= this.#values.length) this.#values = grown(this.#values, id);
    this.#values[id] = value + 1;
    return value;
  }
}
