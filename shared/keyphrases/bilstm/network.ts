/** Figure 2 of the paper. */
import { sum } from 'd3-array';
import { Arena, type Site } from '../../neural/arena';
import { chain, dense, dropout, relu } from '../../neural/layers';
import { lstm } from '../../neural/lstm';
import { crossEntropy, softmax } from '../../neural/softmax';
import { seededRandom, type Random } from '../../random';

export const Label = { outside: 0, first: 1, inside: 2 } as const;
export const LABEL_COUNT = 3;

const UNITS = 150;
const DENSE_UNITS = 150;
const DROPOUT = 0.25;

export interface TaggerShape {
  dimensions: number;
  /** The most pieces in one pass. */
  capacity: number;
  /** It will only tag. */
  isTrained?: boolean;
}

export function buildTagger(site: Site, { dimensions, capacity, isTrained }: TaggerShape) {
  const arena = new Arena(site);
  const input = arena.matrix(capacity, dimensions);
  const states = arena.matrix(capacity, 2 * UNITS);
  const shape = { capacity, inputs: dimensions, units: UNITS, isTrained };
  const readers = [lstm(arena, shape, 1), lstm(arena, shape, -1)];
  const classifier = chain([
    dropout(arena, capacity, 2 * UNITS, DROPOUT),
    dense(arena, capacity, 2 * UNITS, DENSE_UNITS),
    relu(),
    dropout(arena, capacity, DENSE_UNITS, DROPOUT),
    dense(arena, capacity, DENSE_UNITS, LABEL_COUNT),
  ]);

  /** The probability of each label for each piece of the sentences whose vectors are in `input`. */
  function tag(lengths: readonly number[], random?: Random) {
    const rows = sum(lengths);
    readers.forEach((reader, i) => {
      reader.forward(input.slice(0, rows), lengths, states, i * UNITS);
    });
    return softmax(classifier.forward(states.slice(0, rows), random));
  }

  function learn({ lengths, labels, batchPieces, randomSeed }: Lesson): number {
    const probabilities = tag(lengths, seededRandom(randomSeed));
    const loss = crossEntropy(probabilities, labels, batchPieces);
    const gradient = classifier.backward(probabilities);
    readers.forEach((reader, i) => {
      reader.backward(gradient, i * UNITS);
    });
    return loss;
  }
  return { arena, input, tag, learn };
}

/** Some of a batch's sentences, whose vectors are already in the network's input. */
interface Lesson {
  lengths: number[];
  labels: Uint8Array;
  batchPieces: number;
  randomSeed: number;
}

/** One thread's share of a batch. It leaves its gradients in the shared memory, and returns its summed loss. */
export const learnTaggerShard = ({ site, shape, ...lesson }: Lesson & { site: Site; shape: TaggerShape }) =>
  Promise.resolve(buildTagger(site, shape).learn(lesson));

/** The probabilities for the sentences whose vectors are in the input of the network in the shared memory. */
export const tagSentences = ({ site, shape, lengths }: { site: Site; shape: TaggerShape; lengths: number[] }) =>
  Promise.resolve(buildTagger(site, shape).tag(lengths).read());

export const shardTraining = { name: 'learnTaggerShard', run: learnTaggerShard };

export const sentenceTagging = { name: 'tagSentences', run: tagSentences };
