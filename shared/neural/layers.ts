/** Layers that treat each row alone. `capacity` is the most rows that one pass may have. */
import type { Random } from '../random';
import type { Arena, Parameter } from './arena';
import type { Matrix } from './matrix';

export interface Layer {
  /** Gets `random` only in training. An activation works in place. The result holds until the next pass. */
  forward(input: Matrix, random?: Random): Matrix;
  /** From the gradient of the last pass's output to that of its input. Adds to the gradients of its parameters. */
  backward(gradient: Matrix): Matrix;
}

export interface Dense extends Layer {
  weights: Parameter;
  bias: Parameter;
  /** As `backward` for a first layer, whose input needs no gradient. */
  learn(gradient: Matrix): void;
}

export function dense(arena: Arena, capacity: number, inputs: number, outputs: number): Dense {
  const weights = arena.weights(inputs, outputs);
  const bias = arena.bias(outputs);
  const output = arena.matrix(capacity, outputs);
  const inputGradient = arena.matrix(capacity, inputs);
  let last: Matrix;
  function learn(gradient: Matrix) {
    weights.gradient.addTransposedProduct(last, gradient);
    bias.gradient.add(gradient);
  }
  return {
    weights,
    bias,
    learn,
    forward(input) {
      last = input;
      return output.slice(0, input.rows).addProduct(input, weights.value, bias.value);
    },
    backward(gradient) {
      learn(gradient);
      return inputGradient.slice(0, gradient.rows).clear().addProductTransposed(gradient, weights.value);
    },
  };
}

export function sigmoid(): Layer {
  let output: Matrix;
  return {
    forward: (input) => (output = input.logistic()),
    backward(gradient) {
      gradient.kernels.logisticBack(gradient.at(), output.at(), gradient.bytes);
      return gradient;
    },
  };
}

export function relu(): Layer {
  let output: Float32Array;
  return {
    forward(input) {
      output = input.values;
      for (let i = 0; i < output.length; i++) output[i] = (output[i] + Math.abs(output[i])) / 2;
      return input;
    },
    backward(gradient) {
      for (let i = 0; i < output.length; i++) gradient.values[i] *= Number(output[i] > 0);
      return gradient;
    },
  };
}

/** In training, drops a share of its input and scales up the rest, so that nothing needs scaling afterwards. */
export function dropout(arena: Arena, capacity: number, columns: number, rate: number): Layer {
  const mask = arena.matrix(capacity, columns).values;
  const output = arena.matrix(capacity, columns);
  function applyMask({ values }: Matrix, result: Matrix): Matrix {
    for (let i = 0; i < values.length; i++) result.values[i] = values[i] * mask[i];
    return result;
  }
  return {
    forward(input, random) {
      if (!random) return input;
      for (let i = 0; i < input.values.length; i++) mask[i] = Number(random() >= rate) / (1 - rate);
      return applyMask(input, output.slice(0, input.rows));
    },
    backward: (gradient) => applyMask(gradient, gradient),
  };
}

export const chain = (layers: readonly Layer[]): Layer => ({
  forward: (input, random) => layers.reduce((matrix, layer) => layer.forward(matrix, random), input),
  backward: (gradient) => layers.reduceRight((matrix, layer) => layer.backward(matrix), gradient),
});
