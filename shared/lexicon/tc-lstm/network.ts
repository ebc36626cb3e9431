import { sum } from 'd3-array';
import { Arena, type Site } from '../../neural/arena';
import { attention } from '../../neural/attention';
import { chain, dense, relu } from '../../neural/layers';
import { lstm } from '../../neural/lstm';
import { crossEntropy, softmax } from '../../neural/softmax';

export const BATCH = 32;
/** The most words on each side of the target, the target included. */
export const SIDE_LENGTH = 6;
const UNITS = 32;

/** One occurrence as word vectors: up to and with the target, and from the target on. */
export type Occurrence = [left: Float32Array[], right: Float32Array[]];

export function buildNetwork(site: Site, dimensions: number) {
  const arena = new Arena(site);
  const capacity = BATCH * SIDE_LENGTH;
  // Each LSTM reads towards the target, and so sees it last.
  const sides = ([1, -1] as const).map((direction) => ({
    input: arena.matrix(capacity, dimensions),
    states: arena.matrix(capacity, UNITS),
    reader: lstm(arena, { capacity, inputs: dimensions, units: UNITS }, direction),
    pool: attention(arena, capacity, UNITS),
  }));
  const pooled = arena.matrix(BATCH, 2 * UNITS);
  const classifier = chain([dense(arena, BATCH, 2 * UNITS, UNITS), relu(), dense(arena, BATCH, UNITS, 2)]);

  /** For each occurrence, the probabilities that its target is not a keyword and that it is. */
  function classify(batch: readonly Occurrence[]) {
    sides.forEach(({ input, states, reader, pool }, side) => {
      const lengths = batch.map((occurrence) => occurrence[side].length);
      batch
        .flatMap((occurrence) => occurrence[side])
        .forEach((vector, row) => {
          input.row(row).set(vector);
        });
      reader.forward(input.slice(0, sum(lengths)), lengths, states, 0);
      pool.forward(states.slice(0, sum(lengths)), lengths, pooled, side * UNITS);
    });
    return softmax(classifier.forward(pooled.slice(0, batch.length)));
  }

  /** Adds the gradients of the batch's mean loss to the parameters', and returns that loss. */
  function learn(batch: readonly Occurrence[], labels: Uint8Array): number {
    const probabilities = classify(batch);
    const loss = crossEntropy(probabilities, labels, batch.length);
    const gradient = classifier.backward(probabilities);
    sides.forEach(({ reader, pool }, side) => {
      reader.backward(pool.backward(gradient, side * UNITS), 0);
    });
    return loss / batch.length;
  }
  return { arena, classify, learn };
}
