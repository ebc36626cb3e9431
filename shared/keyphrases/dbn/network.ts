/** The network of sections 3.3 and 4.1 of the paper. */
import { range, shuffler } from 'd3-array';
import { Arena, type Site } from '../../neural/arena';
import { chain, dense, sigmoid, type Layer } from '../../neural/layers';
import { momentum } from '../../neural/optimisers';
import { rbm } from '../../neural/rbm';
import { crossEntropy, softmax } from '../../neural/softmax';
import { seededRandom } from '../../random';

const LAYERS = 5;
const UNITS = 9;
const FINE_TUNING_EPOCHS = 500;
const RATE = 0.1;
const MOMENTUM = 0.9;
/** The paper gives neither. Pre-training has the rate and momentum of fine-tuning. */
const BATCH_ROWS = 80;
const EPOCHS_PER_RBM = 100;

/** Epochs are numbered through: those of each RBM from the lowest up, and then those of fine-tuning. */
export const PRE_TRAINING_EPOCHS = LAYERS * EPOCHS_PER_RBM;
export const EPOCHS = PRE_TRAINING_EPOCHS + FINE_TUNING_EPOCHS;

/** It has room for `count` instances to learn from. */
export function buildFilter(site: Site, features: number, count = 0) {
  const arena = new Arena(site);
  const input = arena.matrix(BATCH_ROWS, features);
  const hidden = range(LAYERS).map((i) => dense(arena, BATCH_ROWS, i === 0 ? features : UNITS, UNITS));
  const activated = hidden.map((layer) => chain([layer, sigmoid()]));
  const whole = chain([...activated, dense(arena, BATCH_ROWS, UNITS, 2)]);
  const fineTune = momentum(arena, [...arena.parameters], RATE, MOMENTUM);
  const machines = hidden.map((layer, i) => {
    const { parameters, learn } = rbm(arena, BATCH_ROWS, layer);
    return { below: chain(activated.slice(0, i)), learn, step: momentum(arena, parameters, RATE, MOMENTUM) };
  });
  const instances = arena.matrix(count, features);
  // The layers below an RBM stay as they are while it learns, so the instances pass through them only once.
  const lifted = arena.matrix(count, UNITS);
  const liftedInput = arena.matrix(BATCH_ROWS, UNITS);
  const { buffer, byteOffset } = arena.matrix(1, count).values;
  const order = new Uint32Array(buffer, byteOffset, count);

  function accepts(inputs: ArrayLike<number>): boolean {
    input.row(0).set(inputs);
    const [no, yes] = whole.forward(input.slice(0, 1)).row(0);
    return yes > no;
  }

  function lift(below: Layer): void {
    for (let from = 0; from < count; from += BATCH_ROWS) {
      const batch = instances.slice(from, Math.min(BATCH_ROWS, count - from));
      lifted.copyRows(from, below.forward(batch), 0, batch.rows);
    }
  }

  /** The mean loss, which is 0 in pre-training. */
  function runEpoch(classes: Uint8Array, epoch: number, randomSeed: number): number {
    for (let i = 0; i < count; i++) order[i] = i;
    shuffler(seededRandom(randomSeed * EPOCHS + epoch))(order);
    const machine = machines.at(Math.floor(epoch / EPOCHS_PER_RBM));
    const isLifted = machine !== undefined && machine !== machines[0];
    if (isLifted && epoch % EPOCHS_PER_RBM === 0) lift(machine.below);
    const [all, room] = isLifted ? [lifted, liftedInput] : [instances, input];
    const batchClasses = new Uint8Array(BATCH_ROWS);
    let loss = 0;
    for (let from = 0; from < count; from += BATCH_ROWS) {
      const batch = room.slice(0, Math.min(BATCH_ROWS, count - from)).gather(all, order, from);
      if (machine) {
        machine.learn(batch);
        machine.step();
      } else {
        for (let row = 0; row < batch.rows; row++) batchClasses[row] = classes[order[from + row]];
        const probabilities = softmax(whole.forward(batch));
        loss += crossEntropy(probabilities, batchClasses, batch.rows);
        whole.backward(probabilities);
        fineTune();
      }
    }
    return loss / count;
  }
  return { arena, instances, accepts, runEpoch };
}

interface Stretch {
  site: Site;
  features: number;
  /** For each instance, 1 if it is a keyphrase. */
  classes: Uint8Array;
  epochs: number[];
  randomSeed: number;
}

/** Trains the network in the shared memory on the instances there, and returns the loss of each epoch. */
export function runFilterEpochs({ site, features, classes, epochs, randomSeed }: Stretch): Promise<number[]> {
  const { runEpoch } = buildFilter(site, features, classes.length);
  return Promise.resolve(epochs.map((epoch) => runEpoch(classes, epoch, randomSeed)));
}

export const filterTraining = { name: 'runFilterEpochs', run: runFilterEpochs };
