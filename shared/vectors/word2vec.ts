/**
 * Word2vec (Mikolov, Sutskever, Chen, Corrado and Dean 2013), skip-gram and CBOW, with gensim's defaults.
 *
 * Lock-free training gives another result on each run. Here words are dealt into a fixed number of parts, and a
 * block is the pairs with their context word in one part and their centre word and negatives in another. Blocks
 * that share no part share no vector, so they run at once and the result is the same on any number of threads.
 * CBOW mixes the whole window into each step, so it is one block.
 */
import { range } from 'd3-array';
import { rowCount, type Rows } from '../arrays/rows';
import type { Host } from '../host';
import type { Job } from '../job';
import { allocate, loadKernels, roundUp } from '../kernels/kernels';
import { abandon, blockTraining, kernelsFor, shareDone, type Training, type Word2vecOptions } from './word2vec-blocks';

export const WORD2VEC_DEFAULTS: Word2vecOptions = {
  architecture: 'skip-gram',
  dimensions: 100,
  window: 5,
  epochs: 5,
  seed: 1,
};

/** Words commoner than about this share are thinned out. */
const SUBSAMPLING = 1e-3;
const NOISE_POWER = 0.75;
/** As `NOISE_BITS` in the kernel. */
const NOISE_SIZE = 2 ** 20;
/** A power of two, and the most threads that one training can use. */
const PARTS = 2;
/** Rounds are short enough for the blocks to alternate often, and long enough to outweigh the waits between them. */
const MIN_ROUNDS_PER_EPOCH = 8;
const MAX_ROUND_WORDS = 40_000;
const BREAK = -1;

/**
 * Trains on sentences of word ids, numbered from the commonest word down, and returns their vectors end to end.
 * `counts` says how often each word occurs.
 */
export async function trainWord2vec(
  host: Host,
  sentences: Rows,
  counts: readonly number[],
  options: Word2vecOptions,
  job: Job,
): Promise<Float32Array> {
  const { architecture, dimensions } = options;
  const parts = architecture === 'cbow' || counts.length < 4 * PARTS ? 1 : PARTS;
  const stride = 4 * roundUp(dimensions, 16);
  const rounds = splitIntoRounds(sentences);
  const roundBytes = 4 * rounds.reduce((most, [from, to]) => Math.max(most, to - from), 0);
  const { memory, at } = allocate({
    counters: 8,
    inputs: counts.length * stride,
    outputs: counts.length * stride,
    noise: 4 * NOISE_SIZE * parts,
    keepChances: 4 * counts.length,
    text: 4 * (sentences.values.length + sentences.offsets.length),
    thinned: roundBytes * parts,
    scratch: 2 * stride,
  });
  const kernels = await loadKernels(host);
  const training: Training = { ...options, kernels, memory, at, parts, stride, rounds, roundBytes };

  kernelsFor(training).scatterInputs(counts.length);
  for (let part = 0; part < parts; part++) {
    fillNoise(new Uint32Array(memory.buffer, at.noise + 4 * NOISE_SIZE * part, NOISE_SIZE), counts, part, parts);
  }
  new Float32Array(memory.buffer, at.keepChances).set(keepChances(counts, sentences.values.length));
  writeText(new Int32Array(memory.buffer, at.text), sentences);
  await trainOnThreads(host, training, job);

  const vectors = new Float32Array(counts.length * dimensions);
  for (let word = 0; word < counts.length; word++) {
    vectors.set(new Float32Array(memory.buffer, at.inputs + word * stride, dimensions), word * dimensions);
  }
  return vectors;
}

async function trainOnThreads(host: Host, training: Training, job: Job): Promise<void> {
  async function keepThreadBusy() {
    for (let hasMore = true; hasMore; hasMore = await host.runTask(blockTraining, training)) {
      job.signal.throwIfAborted();
      job.report({ stage: 'Learning word vectors', fraction: shareDone(training) });
    }
  }
  try {
    await Promise.all(range(Math.min(training.parts, host.threads)).map(keepThreadBusy));
  } finally {
    abandon(training);
  }
}

/** Every sentence stands between two breaks. */
function writeText(text: Int32Array, { offsets, values }: Rows): void {
  text[0] = BREAK;
  for (let sentence = 1; sentence < offsets.length; sentence++) {
    for (let i = offsets[sentence - 1]; i < offsets[sentence]; i++) text[i + sentence] = values[i];
    text[offsets[sentence] + sentence] = BREAK;
  }
}

function splitIntoRounds(sentences: Rows): Training['rounds'] {
  const { offsets, values } = sentences;
  const size = Math.min(MAX_ROUND_WORDS, values.length / MIN_ROUNDS_PER_EPOCH);
  const rounds: Training['rounds'] = [];
  for (let first = 0, end = 1; end <= rowCount(sentences); end++) {
    if (offsets[end] - offsets[first] <= size && end < rowCount(sentences)) continue;
    rounds.push([offsets[first] + first, offsets[end] + end + 1]);
    first = end;
  }
  return rounds;
}

/** Fills a table from which a uniform draw gives a word of the part with a chance that follows count^0.75. */
function fillNoise(table: Uint32Array, counts: readonly number[], part: number, parts: number): void {
  let total = 0;
  for (let word = part; word < counts.length; word += parts) total += counts[word] ** NOISE_POWER;
  for (let word = part, sum = 0; word < counts.length; word += parts) {
    const from = Math.round((table.length * sum) / total);
    sum += counts[word] ** NOISE_POWER;
    table.fill(word, from, Math.round((table.length * sum) / total));
  }
}

function keepChances(counts: readonly number[], total: number): Float32Array {
  const threshold = SUBSAMPLING * total;
  return Float32Array.from(counts, (count) => Math.sqrt(threshold / count) + threshold / count);
}
