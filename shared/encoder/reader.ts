import { groups, range, sum } from 'd3-array';
import { openWordTable } from '../arrays/word-table';
import type { InstalledModel } from '../host';
import type { Job } from '../job';
import { DIMENSIONS, MAX_TOKENS, PREPARED } from './model';
import { END, pieceIds, START, type TokenizerFile } from './tokenizer';

/** What the model reads of a text, without the mark at either end. */
export const MAX_PIECES = MAX_TOKENS - 2;
/** The states of a batch stay in the processor's cache. */
const BATCH_TOKENS = 448;
/** So many batches are under way at once, which leaves no thread waiting for its next. */
const BATCHES_AHEAD = 8;

export interface Reader {
  split: (texts: readonly string[]) => number[][];
  /**
   * Gives `take` the state of each piece of each text after so many layers, row after row, with a mark's at either end.
   * No text depends on the others. They come out of order, but in the same order on any machine.
   */
  read: (
    texts: readonly number[][],
    layers: number,
    job: Job,
    take: (text: number, states: Float32Array) => void,
  ) => Promise<void>;
}

const readers = new WeakMap<InstalledModel, Promise<Reader>>();

export function readerOf(model: InstalledModel): Promise<Reader> {
  const reader = readers.get(model) ?? open(model);
  readers.set(model, reader);
  return reader;
}

async function open(model: InstalledModel): Promise<Reader> {
  const floats = async (name: string) => new Float32Array(new Uint8Array(await model.read(name)).buffer);
  const [file, pieces, scores, bytes, scales, positions] = await Promise.all([
    model.read(PREPARED.tokenizer),
    model.read(PREPARED.pieces),
    floats(PREPARED.pieceScores),
    model.read(PREPARED.embeddings),
    floats(PREPARED.embeddingScales),
    floats(PREPARED.positions),
  ]);
  const vocabulary = {
    file: JSON.parse(new TextDecoder().decode(file)) as TokenizerFile,
    pieces: openWordTable(pieces),
    scores,
  };
  const embeddings = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);

  function run(batch: number[][], layers: number): Promise<Float32Array> {
    const length = batch[0].length + 2;
    const input = new Float32Array(batch.length * length * DIMENSIONS);
    let at = 0;
    for (const ids of batch) {
      [START, ...ids, END].forEach((id, place) => {
        const scale = scales[id];
        const first = at;
        for (let i = 0; i < DIMENSIONS; i++) {
          input[first + i] = scale * embeddings[id * DIMENSIONS + i] + positions[place * DIMENSIONS + i];
        }
        at += DIMENSIONS;
      });
    }
    const states = model.run(input, [batch.length, length, DIMENSIONS], layers);
    // After a failure or a cancellation, the batches ahead have nobody waiting for them.
    states.catch(() => undefined);
    return states;
  }

  return {
    split: (texts) => pieceIds(vocabulary, texts),
    async read(texts, layers, job, take) {
      // Texts of one length go together, so none is padded.
      const batches = groups(range(texts.length), (text) => texts[text].length).flatMap(([length, alike]) => {
        const size = Math.ceil(BATCH_TOKENS / (length + 2));
        return range(0, alike.length, size).map((first) => alike.slice(first, first + size));
      });
      const running: Promise<Float32Array>[] = [];
      const total = sum(texts, ({ length }) => length + 2) * DIMENSIONS;
      let done = 0;
      for (const [i, batch] of batches.entries()) {
        job.signal.throwIfAborted();
        job.report({ stage: 'Reading for meaning', fraction: done / total });
        for (const next of batches.slice(i + running.length, i + BATCHES_AHEAD)) {
          const own = next.map((text) => texts[text]);
          running.push(run(own, layers));
        }
        const states = await running.splice(0, 1)[0];
        const size = states.length / batch.length;
        batch.forEach((text, place) => take(text, states.subarray(place * size, (place + 1) * size)));
        done += states.length;
      }
    },
  };
}

/** Writes the mean of the rows of `states` from `first` up to `end`. */
export function meanOfRows(states: Float32Array, first: number, end: number, mean: Float32Array): void {
  mean.fill(0);
  const share = 1 / (end - first);
  for (let row = first * DIMENSIONS; row < end * DIMENSIONS; row += DIMENSIONS) {
    for (let i = 0; i < DIMENSIONS; i++) mean[i] += share * states[row + i];
  }
}
