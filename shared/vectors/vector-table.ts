import { allocate, instantiate, roundUp } from '../kernels/kernels';

/** Vectors in WebAssembly memory, where one can be compared with all by SIMD. They start as zeros. */
export class VectorTable {
  readonly #values: Float32Array;
  readonly #query: Float32Array;
  readonly #products: Float32Array;
  readonly #multiply: () => void;
  readonly #stride: number;

  constructor(
    readonly kernels: WebAssembly.Module,
    readonly size: number,
    readonly dimensions: number,
  ) {
    const rows = roundUp(size, 4);
    const stride = roundUp(dimensions, 4);
    const { memory, at } = allocate({ values: 4 * rows * stride, query: 4 * stride, products: 4 * rows });
    const { dotRows } = instantiate(kernels, memory);
    this.#values = new Float32Array(memory.buffer, at.values, rows * stride);
    this.#query = new Float32Array(memory.buffer, at.query, dimensions);
    this.#products = new Float32Array(memory.buffer, at.products, size);
    this.#stride = stride;
    this.#multiply = () => {
      dotRows(at.values, rows, 4 * stride, at.query, at.products);
    };
  }

  /** A view: writing to it changes the table. */
  row(i: number): Float32Array {
    return this.#values.subarray(i * this.#stride, i * this.#stride + this.dimensions);
  }

  /** The dot product of every row with `query`, which for unit vectors is their cosine. */
  dot(query: ArrayLike<number>): Float32Array {
    this.#query.set(query);
    this.#multiply();
    return this.#products.slice();
  }

  /** The mean of some rows; zeros if there are none. */
  mean(rows: readonly number[]): Float32Array {
    const mean = new Float32Array(this.dimensions);
    for (const i of rows) addScaled(mean, this.row(i), 1 / rows.length);
    return mean;
  }
}

export function addScaled(target: Float32Array, source: ArrayLike<number>, scale: number): void {
  for (let i = 0; i < target.length; i++) target[i] += scale * source[i];
}

export function dotProduct(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Scales a vector to unit length in place; zeros stay zeros. */
export function normalise(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dotProduct(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i] /= length;
  return vector;
}

/** With a `prior`, as if so many more had been zeros. */
export function meanOf(
  vectors: readonly Float32Array[],
  dimensions = vectors.at(0)?.length ?? 0,
  prior = 0,
): Float32Array {
  const mean = new Float32Array(dimensions);
  for (const vector of vectors) addScaled(mean, vector, 1 / (vectors.length + prior));
  return mean;
}
