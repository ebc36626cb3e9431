/**
 * How threads share one word2vec training. Its blocks are numbered, and as many in a row as there are parts make a
 * phase. A thread claims the next block, and waits until all earlier phases are done. It only ever waits for a block
 * that a running thread has claimed, so threads may join and leave at any time.
 */
import { instantiate, type Kernels } from '../kernels/kernels';

export interface Word2vecOptions {
  architecture: 'skip-gram' | 'cbow';
  dimensions: number;
  window: number;
  epochs: number;
  seed: number;
}

export interface Training extends Word2vecOptions {
  kernels: WebAssembly.Module;
  memory: WebAssembly.Memory;
  /** Byte addresses. `thinned` has `roundBytes` for each part. */
  at: Record<'counters' | 'inputs' | 'outputs' | 'noise' | 'keepChances' | 'text' | 'thinned' | 'scratch', number>;
  parts: number;
  /** The bytes from one vector to the next. */
  stride: number;
  /** The stretches of the text that make an epoch. Each is trained in all its blocks before the next. */
  rounds: [from: number, to: number][];
  roundBytes: number;
}

const FIRST_RATE = 0.025;
const LAST_RATE = 0.0001;
/** A task ends after this long, so that other tasks get their turn and a cancellation is seen. */
const TASK_MILLISECONDS = 100;
const CLAIMED = 0;
const DONE = 1;

const countersOf = ({ memory, at }: Training) => new Int32Array(memory.buffer, at.counters, 2);
const blockCount = ({ epochs, rounds, parts }: Training) => epochs * rounds.length * parts ** 2;

/** Trains blocks for a while, and says whether there may be more. Its results are in the shared memory. */
export function trainBlocks(training: Training): boolean {
  const kernels = kernelsFor(training);
  const counters = countersOf(training);
  for (const end = performance.now() + TASK_MILLISECONDS; performance.now() < end;) {
    const block = Atomics.add(counters, CLAIMED, 1);
    if (block >= blockCount(training)) return false;
    const earlier = block - (block % training.parts);
    for (let done; (done = Atomics.load(counters, DONE)) < earlier;) Atomics.wait(counters, DONE, done);
    trainBlock(kernels, training, block);
    Atomics.add(counters, DONE, 1);
    Atomics.notify(counters, DONE);
  }
  return true;
}

function trainBlock(kernels: Kernels, training: Training, block: number): void {
  const { architecture, at, parts, rounds, roundBytes, epochs, seed } = training;
  const outputPart = block % parts;
  const phase = Math.floor(block / parts);
  const round = Math.floor(phase / parts);
  const rate = FIRST_RATE + ((LAST_RATE - FIRST_RATE) * round) / (epochs * rounds.length);

  const [from, to] = rounds[round % rounds.length];
  const text = at.thinned + outputPart * roundBytes;
  // The blocks of a round thin the text alike, and then draw from a stream of their own.
  kernels.seedWord2vec(seed, -1 - round);
  const textEnd = kernels.subsample(at.text + 4 * from, at.text + 4 * to, text);
  kernels.seedWord2vec(seed, 1 + block);
  if (architecture === 'cbow') kernels.trainCbow(text, textEnd, rate, at.scratch);
  else kernels.trainSkipGram(text, textEnd, rate, (outputPart + phase + round) % parts, outputPart);
}

export function kernelsFor(training: Training): Kernels {
  const { at, stride, dimensions, window, parts, seed } = training;
  const kernels = instantiate(training.kernels, training.memory);
  kernels.layOutWord2vec(at.inputs, at.outputs, at.noise, at.keepChances, stride, dimensions, window, parts);
  kernels.seedWord2vec(seed, 0);
  return kernels;
}

export const shareDone = (training: Training): number =>
  Math.min(1, Atomics.load(countersOf(training), DONE) / (blockCount(training) || 1));

/** Lets every thread go, even one that waits for the block of a thread that has died. */
export function abandon(training: Training): void {
  const counters = countersOf(training);
  for (const counter of [CLAIMED, DONE]) Atomics.store(counters, counter, blockCount(training));
  Atomics.notify(counters, DONE);
}

export const blockTraining = { name: 'trainBlocks', run: trainBlocks };
