import type { Kernels } from '../kernels/kernels';

/** Rows of 32-bit numbers in WebAssembly memory. Each is padded with zeros to `stride` numbers. */
export class Matrix {
  readonly #address: number;

  constructor(
    readonly kernels: Kernels,
    readonly values: Float32Array,
    readonly rows: number,
    readonly columns: number,
    readonly stride: number,
  ) {
    this.#address = values.byteOffset;
  }

  /** The byte address of a row. */
  at(row = 0): number {
    return this.#address + 4 * row * this.stride;
  }

  get bytes(): number {
    return 4 * this.rows * this.stride;
  }

  /** A view: writing to it changes the matrix. */
  row(i: number): Float32Array {
    return this.values.subarray(i * this.stride, i * this.stride + this.columns);
  }

  /** A view of some rows. */
  slice(from: number, rows: number): Matrix {
    if (from === 0 && rows === this.rows) return this;
    const values = this.values.subarray(from * this.stride, (from + rows) * this.stride);
    return new Matrix(this.kernels, values, rows, this.columns, this.stride);
  }

  clear(): this {
    this.kernels.clearBytes(this.at(), this.bytes);
    return this;
  }

  /** Sets `count` rows from `to` on, from those of a matrix of the same width. */
  copyRows(to: number, other: Matrix, from: number, count = 1): void {
    this.kernels.copyBytes(this.at(to), other.at(from), 4 * count * this.stride);
  }

  /** Sets the rows to those of `other` that `list` names, from its place `from` on. The list is in the same memory. */
  gather(other: Matrix, list: Uint32Array, from: number): this {
    this.kernels.gatherRows(this.at(), other.at(), list.byteOffset + 4 * from, this.rows, 4 * this.stride);
    return this;
  }

  /** Sets the rows from numbers that have no padding. */
  write(numbers: Float32Array): void {
    for (let i = 0; i < this.rows; i++) this.row(i).set(numbers.subarray(i * this.columns, (i + 1) * this.columns));
  }

  read(): Float32Array {
    const numbers = new Float32Array(this.rows * this.columns);
    for (let i = 0; i < this.rows; i++) numbers.set(this.row(i), i * this.columns);
    return numbers;
  }

  /** Adds a matrix of the same width. One of a single row is added to every row, or gets the sum of all. */
  add(other: Matrix): this {
    const step = ({ rows, stride }: Matrix) => (rows === 1 ? 0 : 4 * stride);
    const rows = Math.max(this.rows, other.rows);
    this.kernels.addRows(this.at(), step(this), other.at(), step(other), rows, 4 * this.stride);
    return this;
  }

  /** this += a · b. With `start`, a single row that is not its arena's first, this = start + a · b. */
  addProduct(a: Matrix, b: Matrix, start?: Matrix): this {
    this.kernels.multiplyAdd(
      this.at(),
      a.at(),
      b.at(),
      a.rows,
      b.rows,
      4 * this.stride,
      4 * a.stride,
      4,
      start?.at() ?? 0,
    );
    return this;
  }

  /** this += aᵀ · b */
  addTransposedProduct(a: Matrix, b: Matrix): this {
    this.kernels.multiplyAdd(this.at(), a.at(), b.at(), a.columns, b.rows, 4 * this.stride, 4, 4 * a.stride, 0);
    return this;
  }

  /** As `addProduct` for a · bᵀ, where `b` is a whole matrix, and so has rows of zeros up to a multiple of four. */
  addProductTransposed(a: Matrix, b: Matrix, start?: Matrix): this {
    this.kernels.multiplyTransposedAdd(
      this.at(),
      a.at(),
      b.at(),
      a.rows,
      b.rows,
      4 * this.stride,
      4 * a.stride,
      start?.at() ?? 0,
    );
    return this;
  }

  divide(divisor: number): this {
    this.kernels.divideAll(this.at(), this.bytes, divisor);
    return this;
  }

  logistic(): this {
    this.kernels.logisticRows(this.at(), this.rows, this.columns, 4 * this.stride);
    return this;
  }
}
