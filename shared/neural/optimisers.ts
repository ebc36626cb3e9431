import type { Arena, Parameter } from './arena';

/** Moves the parameters against their gradients, at this share of the rate, and clears the gradients. */
type Optimiser = (share?: number) => void;

const optimiser =
  (kernel: 'rmspropStep' | 'momentumStep') =>
  (arena: Arena, parameters: readonly Parameter[], rate: number, decay: number): Optimiser => {
    const histories = parameters.map(({ value }) => arena.matrix(value.rows, value.columns));
    return (share = 1) => {
      parameters.forEach(({ value, gradient }, i) => {
        value.kernels[kernel](value.at(), gradient.at(), histories[i].at(), value.bytes, share * rate, decay);
      });
    };
  };

/** Divides each gradient by the root of its running mean square (Tieleman and Hinton 2012). */
export const rmsprop = optimiser('rmspropStep');

/** Gradient descent in which each step keeps the share `decay` of the one before. */
export const momentum = optimiser('momentumStep');

/** Moves the gradients of replicas into the first network, always in the same order. */
export function mergeGradients([first, ...replicas]: readonly Arena[]): void {
  for (const { parameters } of replicas) {
    parameters.forEach(({ gradient }, i) => {
      first.parameters[i].gradient.add(gradient);
      gradient.clear();
    });
  }
}

/** Whether none of the last `patience` losses is below the lowest before them. */
export const hasStalled = (losses: readonly number[], patience: number): boolean =>
  losses.length > patience && Math.min(...losses.slice(-patience)) >= Math.min(...losses.slice(0, -patience));
