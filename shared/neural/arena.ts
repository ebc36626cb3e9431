import { instantiate, MAX_BYTES, PAGE_BYTES, roundUp, type Kernels } from '../kernels/kernels';
import type { Random } from '../random';
import { Matrix } from './matrix';

/** Where a network is. Another thread that builds the same layers on it gets the same matrices. */
export interface Site {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  /** Above 0 for a replica, which has its own activations and gradients, and the weights of the network at 0. */
  offset: number;
}

export interface Parameter {
  value: Matrix;
  gradient: Matrix;
  /** Draws the value that an element of a column starts training with. */
  start: (random: Random, column: number) => number;
}

export const newSite = (module: WebAssembly.Module): Site => ({
  module,
  memory: new WebAssembly.Memory({ initial: 1, maximum: MAX_BYTES / PAGE_BYTES, shared: true }),
  offset: 0,
});

/** Hands out a network's matrices one after another. They start as zeros, and are never freed. */
export class Arena {
  readonly parameters: Parameter[] = [];
  readonly #kernels: Kernels;
  /** The bytes taken so far. */
  size = 0;

  constructor(readonly site: Site) {
    this.#kernels = instantiate(site.module, site.memory);
  }

  matrix(rows: number, columns: number): Matrix {
    return this.#take(this.site.offset, rows, columns);
  }

  /** Weights start uniform, within the bound of Glorot and Bengio (2010). */
  weights(inputs: number, outputs: number): Parameter {
    const bound = Math.sqrt(6 / (inputs + outputs));
    return this.#parameter(inputs, outputs, (random) => bound * (2 * random() - 1));
  }

  bias(columns: number, start: (column: number) => number = () => 0): Parameter {
    return this.#parameter(1, columns, (_, column) => start(column));
  }

  initialise(random: Random): void {
    for (const { value, start } of this.parameters) {
      value.write(value.read().map((_, i) => start(random, i % value.columns)));
    }
  }

  /** Where replica `i` goes. Ask once this network is built. */
  replicaSite(i: number): Site {
    return { ...this.site, offset: i * this.size };
  }

  #parameter(rows: number, columns: number, start: Parameter['start']): Parameter {
    const parameter = { value: this.#take(0, rows, columns), gradient: this.matrix(rows, columns), start };
    this.parameters.push(parameter);
    return parameter;
  }

  #take(offset: number, rows: number, columns: number): Matrix {
    const { memory } = this.site;
    // The kernels take eight columns at a time, or twelve if that is all.
    const at = offset + this.size;
    const stride = roundUp(columns, 4) === 12 ? 12 : roundUp(columns, 8);
    this.size += 4 * roundUp(rows, 4) * stride;
    const lacking = offset + this.size - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
    return new Matrix(this.#kernels, new Float32Array(memory.buffer, at, rows * stride), rows, columns, stride);
  }
}
