/**
 * A restricted Boltzmann machine, trained by one step of mean-field contrastive divergence (Welling and Hinton 2002).
 * Hidden units are not sampled: on real-valued inputs that vary little, that noise drives the weights to zero.
 */
import type { Arena } from './arena';
import type { Dense } from './layers';
import type { Matrix } from './matrix';

/** It has the weights and bias of a dense layer, which is what pre-trains that layer. */
export function rbm(arena: Arena, capacity: number, layer: Dense) {
  const { weights, bias } = layer;
  const visibleUnits = weights.value.rows;
  const visibleBias = arena.bias(visibleUnits);
  const reconstructions = arena.matrix(capacity, visibleUnits);

  /** Adds the correlations of visible and hidden units, over `divisor`, to the gradients. Overwrites both. */
  function addCorrelations(visible: Matrix, hidden: Matrix, divisor: number): void {
    weights.gradient.addTransposedProduct(visible, hidden.divide(divisor));
    bias.gradient.add(hidden);
    visibleBias.gradient.add(visible.divide(divisor));
  }

  /** Adds a batch's gradients. `visible` holds probabilities, and is overwritten. */
  function learn(visible: Matrix): void {
    const { rows } = visible;
    const hidden = layer.forward(visible).logistic();
    const reconstruction = reconstructions.slice(0, rows);
    reconstruction.addProductTransposed(hidden, weights.value, visibleBias.value).logistic();
    addCorrelations(visible, hidden, -rows);
    addCorrelations(reconstruction, layer.forward(reconstruction).logistic(), rows);
  }
  return { parameters: [weights, bias, visibleBias], learn };
}
