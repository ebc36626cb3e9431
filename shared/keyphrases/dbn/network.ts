/** The network of sections 3.3 and 4.1 of the paper. */
import { range, shuffler } from 'd3-array';
import { Arena, type Site } from '../../neural/arena';
import { chain, dense, sigmoid } from '../../neural/layers';
import { momentum } from '../../neural/optimisers';
import { rbm } from '../../neural/rbm';
import { crossEntropy, softmax } from '../../neural/softmax';
import { seededRandom } from '../../random';

const [LAYERS, UNITS, FINE_TUNING_EPOCHS, RATE, MOMENTUM] = [5, 9, 500, 0.1, 0.9];
/** The paper gives neither. Pre-training has the rate and momentum of fine-tuning. */
const [BATCH_ROWS, EPOCHS_PER_RBM] = [80, 100];

/** Epochs are numbered through: those of each RBM from the lowest up, and then those of fine-tuning. */
export const PRE_TRAINING_EPOCHS = LAYERS * EPOCHS_PER_RBM;
export const EPOCHS = PRE_TRAINING_EPOCHS + FINE_TUNING_EPOCHS;

export interface Instances {
  features: number;
  /** A row of features for each instance. */
  inputs: Float32Array;
  /** 1 for a keyphrase. */
  classes: Uint8Array;
}

export function buildFilter(site: Site, features: number) {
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

  function accepts(inputs: ArrayLike<number>): boolean {
    input.row(0).set(inputs);
    const [no, yes] = whole.forward(input.slice(0, 1)).row(0);
    return yes > no;
  }

  /** The mean loss, which is 0 in pre-training. */
  function runEpoch({ inputs, classes }: Instances, epoch: number, randomSeed: number): number {
    const order = shuffler(seededRandom(randomSeed * EPOCHS + epoch))(range(classes.length));
    const machine = machines.at(Math.floor(epoch / EPOCHS_PER_RBM));
    const batchClasses = new Uint8Array(BATCH_ROWS);
    let loss = 0;
    for (let from = 0; from < order.length; from += BATCH_ROWS) {
      const batch = input.slice(0, Math.min(BATCH_ROWS, order.length - from));
      for (let row = 0; row < batch.rows; row++) {
        const instance = order[from + row];
        batchClasses[row] = classes[instance];
        for (let i = 0; i < features; i++) batch.values[row * batch.stride + i] = inputs[instance * features + i];
      }
      if (machine) {
        machine.learn(machine.below.forward(batch));
        machine.step();
      } else {
        const probabilities = softmax(whole.forward(batch));
        loss += crossEntropy(probabilities, batchClasses, batch.rows);
        whole.backward(probabilities);
        fineTune();
      }
    }
    return loss / order.length;
  }
  return { arena, accepts, runEpoch };
}

interface Stretch {
  site: Site;
  instances: Instances;
  epochs: number[];
  randomSeed: number;
}

/** Trains the network in the shared memory for some epochs, and returns the loss of each. */
export function runFilterEpochs({ site, instances, epochs, randomSeed }: Stretch): Promise<number[]> {
  const { runEpoch } = buildFilter(site, instances.features);
  return Promise.resolve(epochs.map((epoch) => runEpoch(instances, epoch, randomSeed)));
}
