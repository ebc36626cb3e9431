/** The model's vector for each token in its sentence, and the directions in which such vectors can be told apart. */
import { row, rowAt } from '../../arrays/rows';
import { countOf, type Corpus } from '../../corpus/corpus';
import type { Context } from '../../corpus/derive';
import { repeatedTokens } from '../../corpus/repeats';
import { DIMENSIONS } from '../../encoder/model';
import { forEachTokenVector, type Stretch } from '../../encoder/token-vectors';
import type { InstalledModel } from '../../host';
import { loadKernels } from '../../kernels/kernels';
import { isContentAt } from '../../terms/spans';
import { Boundary } from '../../text/boundaries';
import { addScaled, dotProduct, normalise, VectorTable } from '../../vectors/vector-table';
import type { WordSpace } from '../../vectors/word-vectors';
import type { Runs } from '../runs';

/** Of twelve. Fewer tell terms from other words less well, and more no better. */
const LAYERS = 9;
/** In tokens. No more of a corpus is read. */
const BUDGET = 90_000;
const STRETCH = { least: 6, most: 64 };
/** Where not all is read, the likeliest runs get up to so many of their uses read. */
const USES_READ = 3;

/** Unit vectors, less the mean of the content words. */
export interface Reading {
  table: VectorTable;
  /** Each token's row in the table. Those that were not read share the last, which is zeros. */
  rows: Uint32Array;
  /** The tokens that were read and are content words. */
  content: Uint32Array;
  /** Each word's mean vector. */
  space: WordSpace;
}

export const wasRead = ({ table, rows }: Reading, token: number): boolean => rows[token] < table.size - 1;

/** `likeliest` gives runs, best first, and is asked only if the corpus is too long to be read whole. */
export async function readCorpus(
  { host, corpus, job }: Context,
  model: InstalledModel,
  runs: Runs,
  likeliest: () => Promise<number[]>,
): Promise<Reading> {
  const all = stretchesOf(corpus);
  const stretches = sizeOf(all) <= BUDGET ? all : holding(all, runs, await likeliest());
  const size = sizeOf(stretches);
  const table = new VectorTable(await loadKernels(host), size + 1, DIMENSIONS);
  const rows = new Uint32Array(corpus.tokens.words.length).fill(size);
  const content: number[] = [];
  let next = 0;
  for (const { first, end } of stretches) {
    for (let token = first; token < end; token++) {
      rows[token] = next++;
      if (isContentAt(corpus, token)) content.push(token);
    }
  }
  const centre = new Float32Array(DIMENSIONS);
  await forEachTokenVector(model, { corpus, stretches, layers: LAYERS }, job, (token, vector) => {
    table.row(rows[token]).set(normalise(vector));
    if (isContentAt(corpus, token)) addScaled(centre, vector, 1 / content.length);
  });
  for (let i = 0; i < size; i++) addScaled(table.row(i), centre, -1);
  const read = { table, rows, content: Uint32Array.from(content) };
  return { ...read, space: meanByWord(corpus, read) };
}

const sizeOf = (stretches: Stretch[]) => stretches.reduce((sum, { first, end }) => sum + end - first, 0);

/** Sentences, of which the very short are joined and the very long cut. Repeated passages are left out. */
function stretchesOf(corpus: Corpus): Stretch[] {
  const { documents, tokens } = corpus;
  const isRepeat = repeatedTokens(corpus);
  const stretches: Stretch[] = [];
  for (let document = 0; document + 1 < documents.starts.length; document++) {
    const last = documents.starts[document + 1];
    for (let first = documents.starts[document], end = first + 1; end <= last; end++) {
      const isLong = end - first >= (tokens.boundaries[end] >= Boundary.sentence ? STRETCH.least : STRETCH.most);
      if (end < last && !isLong && isRepeat[end] === isRepeat[first]) continue;
      if (!isRepeat[first]) stretches.push({ first, end });
      first = end;
    }
  }
  return stretches;
}

/** As many stretches as the budget allows: with one use of each of some runs, then with a second, and so on. */
function holding(stretches: Stretch[], runs: Runs, wanted: number[]): Stretch[] {
  const starts = Uint32Array.from([...stretches.map(({ first }) => first), 0xffffffff]);
  const isChosen = new Uint8Array(stretches.length);
  let size = 0;
  for (let uses = 1; uses <= USES_READ; uses++) {
    for (let i = 0; i < wanted.length && size < BUDGET - STRETCH.most; i++) {
      const places = row(runs.places, wanted[i]);
      let read = 0;
      for (let at = 0; at < places.length && read < uses; at++) read += isChosen[rowAt(starts, places[at])];
      const stretch = rowAt(starts, places[Math.floor((places.length * (uses - 0.5)) / USES_READ)]);
      if (read >= uses || isChosen[stretch]) continue;
      isChosen[stretch] = 1;
      size += stretches[stretch].end - stretches[stretch].first;
    }
  }
  return stretches.filter((_, stretch) => isChosen[stretch]);
}

function meanByWord({ tokens, words }: Corpus, read: Omit<Reading, 'space'>): WordSpace {
  const seen = [...new Set(read.content.map((token) => tokens.words[token]))];
  const table = new VectorTable(read.table.kernels, seen.length + 1, DIMENSIONS);
  const rows = new Uint32Array(words.keys.length).fill(seen.length);
  seen.forEach((word, i) => (rows[word] = i));
  for (const token of read.content)
    addScaled(table.row(rows[tokens.words[token]]), read.table.row(read.rows[token]), 1);
  for (let i = 0; i < seen.length; i++) normalise(table.row(i));
  const centre = table.mean([...seen.keys()]);
  for (let i = 0; i < seen.length; i++) {
    addScaled(table.row(i), centre, -1);
    normalise(table.row(i));
  }
  return { table, rows };
}

/** A value for each token of a corpus that has been read. */
export interface Labelled {
  corpus: Corpus;
  reading: Reading;
  label: (token: number) => number;
}

/**
 * The direction that best predicts the labels of content words, and then their mean: ridge regression by so many steps
 * of conjugate gradients. A word's uses together weigh as the root of their number.
 */
export function directionOf(sets: Labelled[], ridge: number, steps: number): Float32Array {
  const weighed = sets.map(({ corpus, reading, label }) => ({
    reading,
    labels: Float32Array.from(reading.content, label),
    weights: Float32Array.from(reading.content, (token) => countOf(corpus, corpus.tokens.words[token]) ** -0.5),
  }));
  const total = (of: (set: (typeof weighed)[number]) => number) => weighed.reduce((sum, set) => sum + of(set), 0);
  const mean =
    total(({ labels, weights }) => dotProduct(labels, weights)) /
    (total(({ weights }) => weights.reduce((sum, weight) => sum + weight, 0)) || 1);

  const residual = new Float32Array(DIMENSIONS);
  for (const { reading, labels, weights } of weighed)
    addVectors(residual, reading, (i) => weights[i] * (labels[i] - mean));
  const direction = new Float32Array(DIMENSIONS);
  let heading = residual.slice();
  for (let step = 0, left = dotProduct(residual, residual); step < steps && left > 1e-9; step++) {
    const change = heading.map((value) => ridge * value);
    for (const { reading, weights } of weighed) {
      const products = reading.table.dot(heading);
      addVectors(change, reading, (i) => weights[i] * products[reading.rows[reading.content[i]]]);
    }
    const length = left / dotProduct(heading, change);
    addScaled(direction, heading, length);
    addScaled(residual, change, -length);
    const before = left;
    left = dotProduct(residual, residual);
    heading = heading.map((value, i) => residual[i] + (left / before) * value);
  }
  return Float32Array.of(...direction, mean);
}

function addVectors(sum: Float32Array, { table, rows, content }: Reading, scale: (i: number) => number): void {
  for (let i = 0; i < content.length; i++) addScaled(sum, table.row(rows[content[i]]), scale(i));
}
