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

  /** Adds `scale` times the correlations of visible and hidden units to the gradients. Overwrites both. */
  function addCorrelations(visible: Matrix, hidden: Matrix, scale: number): void {
    weights.gradient.addTransposedProduct(visible, hidden.scale(scale));
    bias.gradient.add(hidden);
    visibleBias.gradient.add(visible.scale(scale));
  }

  /** Adds a batch's gradients. `visible` holds probabilities, and is overwritten. */
  function learn(visible: Matrix): void {
    const { rows } = visible;
    const hidden = layer.forward(visible).logistic();
    const reconstruction = reconstructions.slice(0, rows).clear().add(visibleBias.value);
    reconstruction.addProductTransposed(hidden, weights.value).logistic();
    addCorrelations(visible, hidden, -1 / rows);
    addCorrelations(reconstruction, layer.forward(reconstruction).logistic(), 1 / rows);
  }
  return { parameters: [weights, bias, visibleBias], learn };
}
