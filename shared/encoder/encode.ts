import { groups, range, sum } from 'd3-array';
import { openWordTable } from '../arrays/word-table';
import type { InstalledModel } from '../host';
import { checkpoint, type Job } from '../job';
import { DIMENSIONS, PREPARED } from './model';
import { tokenIds, type TokenizerFile } from './tokenizer';

/** A batch holds the thread for some 80 ms, and its states stay in the processor's cache. */
const BATCH_TOKENS = 448;
const TEXTS_PER_TOKENIZER = 5000;

const opened = new WeakMap<InstalledModel, ReturnType<typeof open>>();

async function open(model: InstalledModel) {
  const floats = async (name: string) => new Float32Array(new Uint8Array(await model.read(name)).buffer);
  const [file, pieces, scores, bytes, scales, positions] = await Promise.all([
    model.read(PREPARED.tokenizer),
    model.read(PREPARED.pieces),
    floats(PREPARED.pieceScores),
    model.read(PREPARED.embeddings),
    floats(PREPARED.embeddingScales),
    floats(PREPARED.positions),
  ]);
  return {
    vocabulary: {
      file: JSON.parse(new TextDecoder().decode(file)) as TokenizerFile,
      pieces: openWordTable(pieces),
      scores,
    },
    embeddings: new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length),
    scales,
    positions,
  };
}

/**
 * Gives `take` the state of each token of each text, row after row, with a mark's at either end. Texts come in no
 * particular order, and none depends on the others.
 */
async function forEachEncoded(
  model: InstalledModel,
  texts: readonly string[],
  job: Job,
  take: (text: number, states: Float32Array) => void,
): Promise<void> {
  const opening = opened.get(model) ?? open(model);
  opened.set(model, opening);
  const { vocabulary, embeddings, scales, positions } = await opening;

  function embedded(batch: number[][]): Float32Array {
    const input = new Float32Array(batch.length * batch[0].length * DIMENSIONS);
    let at = 0;
    for (const ids of batch) {
      ids.forEach((id, place) => {
        for (let i = 0; i < DIMENSIONS; i++) {
          input[at++] = scales[id] * embeddings[id * DIMENSIONS + i] + positions[place * DIMENSIONS + i];
        }
      });
    }
    return input;
  }

  for (const first of range(0, texts.length, TEXTS_PER_TOKENIZER)) {
    const ids = tokenIds(vocabulary, texts.slice(first, first + TEXTS_PER_TOKENIZER));
    const share = ids.length / texts.length / sum(ids, ({ length }) => length);
    let fraction = first / texts.length;
    // Texts of one length go together, so none is padded.
    for (const [length, alike] of groups(range(ids.length), (text) => ids[text].length)) {
      while (alike.length > 0) {
        await checkpoint(job, { stage: 'Reading for meaning', fraction });
        const batch = alike.splice(0, Math.ceil(BATCH_TOKENS / length));
        const states = await model.run(embedded(batch.map((text) => ids[text])), [batch.length, length, DIMENSIONS]);
        const size = length * DIMENSIONS;
        batch.forEach((text, i) => take(first + text, states.subarray(i * size, (i + 1) * size)));
        fraction += share * length * batch.length;
      }
    }
  }
}

/** The mean of each text's states, end to end, as sentence-transformers gives them. */
export async function encode(model: InstalledModel, texts: readonly string[], job: Job): Promise<Float32Array> {
  const vectors = new Float32Array(texts.length * DIMENSIONS);
  await forEachEncoded(model, texts, job, (text, states) => {
    const share = DIMENSIONS / states.length;
    for (let row = 0; row < states.length; row += DIMENSIONS) {
      for (let i = 0; i < DIMENSIONS; i++) vectors[text * DIMENSIONS + i] += share * states[row + i];
    }
  });
  return vectors;
}
