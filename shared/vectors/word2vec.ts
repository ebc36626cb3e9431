/**
 * Word2vec (Mikolov, Sutskever, Chen, Corrado and Dean 2013), skip-gram and CBOW, with gensim's defaults.
 *
 * Lock-free training gives another result on each run. Here words are dealt into a fixed number of parts, and a
 * block is the pairs with their context word in one part and their centre word and negatives in another. Blocks
 * that share no part share no vector, so they run at once and the result is the same on any number of threads.
 * CBOW mixes the whole window into each step, so it is one block.
 */
import { rowCount, type Rows } from '../arrays/rows';
import type { Host } from '../host';
import type { Job } from '../job';
import { seededRandom, type Random } from '../random';
import { allocate, loadKernels, roundUp } from './kernels';
import type { Block } from './word2vec-block';

export interface Word2vecOptions {
  architecture: 'skip-gram' | 'cbow';
  dimensions: number;
  window: number;
  epochs: number;
  seed: number;
}

export const WORD2VEC_DEFAULTS: Word2vecOptions = {
  architecture: 'skip-gram',
  dimensions: 100,
  window: 5,
  epochs: 5,
  seed: 1,
};

const [FIRST_RATE, LAST_RATE] = [0.025, 0.0001];
/** Words commoner than about this share are thinned out. */
const SUBSAMPLING = 1e-3;
const NOISE_POWER = 0.75;
/** As `NOISE_BITS` in the kernel. */
const NOISE_SIZE = 2 ** 20;
/** A power of two, and the most threads that one training can use. */
const PARTS = 2;
/** Rounds are short enough for the blocks to alternate often, and long enough to outweigh the messages to threads. */
const [MIN_ROUNDS_PER_EPOCH, MAX_ROUND_WORDS] = [8, 40_000];
const BREAK = -1;

/**
 * Trains on sentences of word ids, numbered from the commonest word down, and returns their vectors end to end.
 * `counts` says how often each word occurs.
 */
export async function trainWord2vec(
  host: Host,
  sentences: Rows,
  counts: readonly number[],
  { architecture, dimensions, window, epochs, seed }: Word2vecOptions,
  job: Job,
): Promise<Float32Array> {
  const kernels = await loadKernels(host);
  const random = seededRandom(seed);
  const parts = architecture === 'cbow' || counts.length < 4 * PARTS ? 1 : PARTS;
  const [vectorBytes, stride] = [4 * roundUp(dimensions, 4), 4 * roundUp(dimensions, 16)];
  const rounds = splitIntoRounds(sentences);
  const textLength = Math.max(
    1,
    ...rounds.map(([from, to]) => sentences.offsets[to] - sentences.offsets[from] + to - from + 1),
  );
  const { memory, at } = allocate({
    inputs: counts.length * stride,
    outputs: counts.length * stride,
    noise: 4 * NOISE_SIZE * parts,
    text: 4 * textLength,
    scratch: 2 * stride,
  });

  const input = (word: number) => new Float32Array(memory.buffer, at.inputs + word * stride, dimensions);
  const noiseAt = (part: number) => at.noise + 4 * NOISE_SIZE * part;
  for (let word = 0; word < counts.length; word++) {
    const vector = input(word);
    for (let i = 0; i < dimensions; i++) vector[i] = (2 * random() - 1) / dimensions;
  }
  for (let part = 0; part < parts; part++) {
    fillNoise(new Uint32Array(memory.buffer, noiseAt(part), NOISE_SIZE), counts, part, parts);
  }
  const text = new Int32Array(memory.buffer, at.text, textLength);
  const keep = keepChances(counts, sentences.values.length);

  for (let done = 0, total = epochs * rounds.length; done < total; done++) {
    job.signal.throwIfAborted();
    if (done % 4 === 0) job.report({ stage: 'Learning word vectors', fraction: done / total });
    const textEnd = at.text + 4 * subsample(text, sentences, rounds[done % rounds.length], keep, random);
    const rate = FIRST_RATE + ((LAST_RATE - FIRST_RATE) * done) / total;
    const block = (inputPart: number, outputPart: number): Block => {
      const blockSeed = 1 + Math.floor(random() * 2 ** 31);
      const common = [
        at.text,
        textEnd,
        at.inputs,
        at.outputs,
        noiseAt(outputPart),
        stride,
        vectorBytes,
        window,
        rate,
        blockSeed,
      ];
      return architecture === 'cbow'
        ? { kernels, memory, kernel: 'trainCbow', parameters: [...common, at.scratch] }
        : { kernels, memory, kernel: 'trainSkipGram', parameters: [...common, parts - 1, inputPart, outputPart] };
    };
    for (let shift = 0; shift < parts; shift++) {
      const blocks = Array.from({ length: parts }, (_, part) => block((part + shift + done) % parts, part));
      await Promise.all(blocks.map((each) => host.runTask('trainBlock', each)));
    }
  }

  const vectors = new Float32Array(counts.length * dimensions);
  for (let word = 0; word < counts.length; word++) vectors.set(input(word), word * dimensions);
  return vectors;
}

type Round = [firstSentence: number, end: number];

function splitIntoRounds(sentences: Rows): Round[] {
  const { offsets, values } = sentences;
  const size = Math.min(MAX_ROUND_WORDS, values.length / MIN_ROUNDS_PER_EPOCH);
  const rounds: Round[] = [];
  for (let first = 0, end = 1; end <= rowCount(sentences); end++) {
    if (offsets[end] - offsets[first] <= size && end < rowCount(sentences)) continue;
    rounds.push([first, end]);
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

/** Writes a round's sentences into `text`, each between breaks and with common words thinned out; returns the length. */
function subsample(
  text: Int32Array,
  { offsets, values }: Rows,
  [first, end]: Round,
  keep: Float32Array,
  random: Random,
) {
  let length = 0;
  text[length++] = BREAK;
  for (let sentence = first; sentence < end; sentence++) {
    for (let i = offsets[sentence]; i < offsets[sentence + 1]; i++) {
      if (keep[values[i]] >= 1 || random() < keep[values[i]]) text[length++] = values[i];
    }
    text[length++] = BREAK;
  }
  return length;
}
