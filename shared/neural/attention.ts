import { addScaled, dotProduct } from '../vectors/vector-table';
import type { Arena } from './arena';
import { chain, dense, sigmoid } from './layers';
import type { Matrix } from './matrix';

interface Attention {
  /** Writes the weighted mean of each sequence of `states` into a row of `output`, from `column` on. */
  forward(states: Matrix, lengths: readonly number[], output: Matrix, column: number): void;
  /** From the gradient of that output to that of the states. */
  backward(gradient: Matrix, column: number): Matrix;
}

/** Additive attention (Bahdanau et al. 2015): a small network scores each state, and a softmax weighs them. */
export function attention(arena: Arena, capacity: number, units: number): Attention {
  const scorer = chain([dense(arena, capacity, units, units), sigmoid(), dense(arena, capacity, units, 1)]);
  const weights = new Float64Array(capacity);
  const scoreGradients = arena.matrix(capacity, 1);
  let last: { states: Matrix; sequences: number[][] };

  return {
    forward(states, lengths, output, column) {
      let next = 0;
      last = { states, sequences: lengths.map((length) => Array.from({ length }, () => next++)) };
      const scores = scorer.forward(states);
      last.sequences.forEach((rows, sequence) => {
        const highest = Math.max(...rows.map((row) => scores.row(row)[0]));
        const total = rows.reduce((sum, row) => sum + (weights[row] = Math.exp(scores.row(row)[0] - highest)), 0);
        const mean = output
          .row(sequence)
          .subarray(column, column + units)
          .fill(0);
        for (const row of rows) addScaled(mean, states.row(row), (weights[row] /= total));
      });
    },

    backward(gradient, column) {
      const { states, sequences } = last;
      const ofMean = (sequence: number) => gradient.row(sequence).subarray(column, column + units);
      sequences.forEach((rows, sequence) => {
        const effects = rows.map((row) => dotProduct(ofMean(sequence), states.row(row)));
        const usual = rows.reduce((sum, row, i) => sum + weights[row] * effects[i], 0);
        rows.forEach((row, i) => (scoreGradients.row(row)[0] = weights[row] * (effects[i] - usual)));
      });
      const ofStates = scorer.backward(scoreGradients.slice(0, states.rows));
      sequences.forEach((rows, sequence) => {
        for (const row of rows) addScaled(ofStates.row(row), ofMean(sequence), weights[row]);
      });
      return ofStates;
    },
  };
}
