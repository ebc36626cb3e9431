import type { StringTable } from './string-table';

type Typed = Uint8Array | Uint16Array | Uint32Array;

/**
 * A typed array that is written a part at a time. Room that is never written to takes no memory, so `expected` may be
 * generous, and a column that stays within it is never copied.
 */
export class Column<Values extends Typed> {
  #values: Values;
  length = 0;

  constructor(
    private Type: new (length: number) => Values,
    expected = 0,
  ) {
    this.#values = new Type(expected);
  }

  add(part: ArrayLike<number>): void {
    const needed = this.length + part.length;
    if (needed > this.#values.length) this.move(this.Type, Math.max(needed, 2 * this.#values.length));
    this.#values.set(part, this.length);
    this.length = needed;
  }

  /** To an array of another type or size. */
  move(Type: new (length: number) => Values, room = this.#values.length): void {
    const { values } = this;
    this.Type = Type;
    this.#values = new Type(room);
    this.#values.set(values);
  }

  get values(): Values {
    return this.#values.subarray(0, this.length) as Values;
  }
}

/** Joins offsets, each part running from 0 to its own total. */
export class OffsetColumn {
  readonly #column = new Column<Uint32Array>(Uint32Array);
  total = 0;

  constructor() {
    this.#column.add([0]);
  }

  add(part: Uint32Array): void {
    const base = this.total;
    this.#column.add(part.subarray(1).map((offset) => base + offset));
    this.total += part[part.length - 1];
  }

  get values(): Uint32Array {
    return this.#column.values;
  }
}

/** Joins tables of strings. */
export class StringColumn {
  readonly #bytes: Column<Uint8Array>;
  readonly #offsets = new OffsetColumn();

  constructor(expectedBytes = 0) {
    this.#bytes = new Column<Uint8Array>(Uint8Array, expectedBytes);
  }

  add({ bytes, offsets }: StringTable): void {
    this.#bytes.add(bytes);
    this.#offsets.add(offsets);
  }

  /** Where all the strings are empty, as titles often are, it needs no offsets. */
  get table(): StringTable {
    return { bytes: this.#bytes.values, offsets: this.#bytes.length > 0 ? this.#offsets.values : new Uint32Array() };
  }
}
