import { grown } from './grown';

/** Rows of unequal length in two arrays (compressed sparse rows): row `r` is `values` from `offsets[r]` to `offsets[r + 1]`. */
export interface Rows {
  offsets: Uint32Array;
  values: Uint32Array;
}

export const rowCount = (rows: Rows): number => rows.offsets.length - 1;
export const rowLength = ({ offsets }: Rows, r: number): number => offsets[r + 1] - offsets[r];
export const row = ({ offsets, values }: Rows, r: number): Uint32Array => values.subarray(offsets[r], offsets[r + 1]);

/** Builds rows one value at a time, when their total length is not known ahead. */
export class RowsBuilder {
  #values = new Uint32Array(1024);
  #length = 0;
  readonly #offsets = [0];

  add(value: number): void {
    if (this.#length === this.#values.length) this.#values = grown(this.#values, this.#length);
    this.#values[this.#length++] = value;
  }

  endRow(): void {
    this.#offsets.push(this.#length);
  }

  build(): Rows {
    return { offsets: Uint32Array.from(this.#offsets), values: this.#values.slice(0, this.#length) };
  }
}

/** For each value below `valueCount`, the places where it stands in `values`, ascending. */
export function positionsByValue(values: Uint32Array, valueCount: number): Rows {
  const offsets = new Uint32Array(valueCount + 1);
  for (let i = 0; i < values.length; i++) offsets[values[i] + 1]++;
  for (let value = 0; value < valueCount; value++) offsets[value + 1] += offsets[value];
  const next = offsets.slice(0, valueCount);
  const positions = new Uint32Array(values.length);
  for (let i = 0; i < values.length; i++) positions[next[values[i]]++] = i;
  return { offsets, values: positions };
}

/** For each value below `valueCount`, the rows that hold it, ascending. */
export function transpose(rows: Rows, valueCount: number): Rows {
  const owners = rowOfEachPlace(rows.offsets);
  const transposed = positionsByValue(rows.values, valueCount);
  const { values } = transposed;
  for (let i = 0; i < values.length; i++) values[i] = owners[values[i]];
  return transposed;
}

export function rowOfEachPlace(offsets: Uint32Array): Uint32Array {
  const owners = new Uint32Array(offsets[offsets.length - 1]);
  for (let r = 0; r + 1 < offsets.length; r++) {
    for (let i = offsets[r]; i < offsets[r + 1]; i++) owners[i] = r;
  }
  return owners;
}

/** The row that covers `place`, by binary search. */
export function rowAt(offsets: Uint32Array, place: number): number {
  let low = 0;
  let high = offsets.length - 1;
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (offsets[middle] <= place) low = middle;
    else high = middle;
  }
  return low;
}

/** The product of a 0/1 matrix and a vector: for each row, the sum of `weights` over its values. */
export function sumOverRows({ offsets, values }: Rows, weights: Float64Array): Float64Array {
  const sums = new Float64Array(offsets.length - 1);
  for (let r = 0; r < sums.length; r++) {
    let sum = 0;
    for (let i = offsets[r], end = offsets[r + 1]; i < end; i++) sum += weights[values[i]];
    sums[r] = sum;
  }
  return sums;
}
