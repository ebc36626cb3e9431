/** The LSTM of Hochreiter and Schmidhuber (1997), with the forget gate of Gers et al. (2000). */
import { range, sort } from 'd3-array';
import type { Arena } from './arena';
import type { Matrix } from './matrix';
import { remembering } from './remembering';

interface Lstm {
  /** Writes the output for each row of `input` into the same row of `output`, from `column` on. */
  forward(input: Matrix, lengths: readonly number[], output: Matrix, column: number): void;
  /** Adds to the gradients of its parameters. Its input is taken to be fixed, and gets none. */
  backward(gradient: Matrix, column: number): void;
}

interface LstmShape {
  /** The most rows in one pass. */
  capacity: number;
  inputs: number;
  units: number;
  /** Its weights will not change, so what it makes of an input can be remembered. */
  isTrained?: boolean;
}

const GATES = 4;
const FORGET_GATE = 1;

/** Its input holds sequences end to end. It reads each from its start, or from its end if `direction` is -1. */
export function lstm(arena: Arena, { capacity, inputs, units, isTrained }: LstmShape, direction: 1 | -1): Lstm {
  const fromInput = arena.weights(inputs, GATES * units);
  const fromState = arena.weights(units, GATES * units);
  // A cell starts out remembering (Jozefowicz et al. 2015).
  const bias = arena.bias(GATES * units, (column) => Number(column % GATES === FORGET_GATE));
  const packed = arena.matrix(capacity, inputs);
  const gates = arena.matrix(capacity, GATES * units);
  const [cells, states, statesBefore, cellGradients] = range(4).map(() => arena.matrix(capacity, units));
  const noCells = arena.matrix(1, units);
  const weigh = (input: Matrix, output: Matrix) => output.addProduct(input, fromInput.value, bias.value);
  const weighInputs = isTrained ? remembering(arena, { input: packed, output: gates }, weigh) : weigh;
  let { steps, sources } = schedule([], direction);
  const cellsBefore = (t: number, i: number) => (t === 0 ? noCells.at() : cells.at(steps[t - 1].first + i));

  return {
    forward(input, lengths, output, column) {
      ({ steps, sources } = schedule(lengths, direction));
      sources.forEach((source, row) => {
        packed.copyRows(row, input, source);
      });
      weighInputs(packed.slice(0, input.rows), gates.slice(0, input.rows));
      steps.forEach(({ first, count }, t) => {
        const before = statesBefore.slice(first, count);
        if (t === 0) before.clear();
        else {
          before.copyRows(0, states, steps[t - 1].first, count);
          gates.slice(first, count).addProduct(before, fromState.value);
        }
        for (let i = 0, row = first; i < count; i++, row++) {
          gates.kernels.lstmStep(gates.at(row), cellsBefore(t, i), cells.at(row), states.at(row), units);
          output.row(sources[row]).set(states.row(row), column);
        }
      });
    },

    backward(gradient, column) {
      // The states have been copied to `statesBefore`, so their matrix is free to hold their gradients.
      sources.forEach((source, row) => {
        states.row(row).set(gradient.row(source).subarray(column, column + units));
      });
      cellGradients.slice(0, steps[0].count).clear();
      for (let t = steps.length - 1; t >= 0; t--) {
        const { first, count } = steps[t];
        for (let i = 0, row = first; i < count; i++, row++) {
          gates.kernels.lstmStepBack(
            gates.at(row),
            cellsBefore(t, i),
            cells.at(row),
            states.at(row),
            cellGradients.at(i),
            units,
          );
        }
        if (t > 0)
          states.slice(steps[t - 1].first, count).addProductTransposed(gates.slice(first, count), fromState.value);
      }
      const used = (matrix: Matrix) => matrix.slice(0, sources.length);
      fromInput.gradient.addTransposedProduct(used(packed), used(gates));
      fromState.gradient.addTransposedProduct(used(statesBefore), used(gates));
      bias.gradient.add(used(gates));
    },
  };
}

/**
 * Orders rows by time, and within a step by the length of their sequence. The sequences that still run are then
 * neighbours, and a step is one product with no padding. `sources` says which input row each row is.
 */
function schedule(lengths: readonly number[], direction: 1 | -1) {
  let end = 0;
  const sequences = lengths.map((length) => {
    end += length;
    return { length, start: direction === 1 ? end - length : end - 1 };
  });
  const longestFirst = sort(sequences, ({ length }) => -length);
  const sources: number[] = [];
  const steps = range(Math.max(0, ...lengths)).map((t) => {
    const first = sources.length;
    for (const { length, start } of longestFirst) if (t < length) sources.push(start + direction * t);
    return { first, count: sources.length - first };
  });
  return { steps, sources };
}
