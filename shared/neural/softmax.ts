import type { Matrix } from './matrix';

/** Turns each row into probabilities, in place. */
export function softmax(scores: Matrix): Matrix {
  const { values, columns, stride } = scores;
  for (let first = 0; first < values.length; first += stride) {
    let highest = -Infinity;
    let total = 0;
    for (let i = first; i < first + columns; i++) highest = Math.max(highest, values[i]);
    for (let i = first; i < first + columns; i++) total += values[i] = Math.exp(values[i] - highest);
    for (let i = first; i < first + columns; i++) values[i] /= total;
  }
  return scores;
}

/**
 * The summed cross-entropy of each row's probabilities with its class. They are replaced by the gradient, before the
 * softmax, of the mean loss of a batch of `batchRows` rows.
 */
export function crossEntropy({ values, rows, columns, stride }: Matrix, classes: Uint8Array, batchRows: number) {
  let loss = 0;
  for (let row = 0; row < rows; row++) {
    loss -= Math.log(Math.max(1e-12, values[row * stride + classes[row]]--));
    for (let i = row * stride; i < row * stride + columns; i++) values[i] /= batchRows;
  }
  return loss;
}
