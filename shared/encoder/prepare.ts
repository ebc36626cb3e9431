import { packWordTable } from '../arrays/word-table';
import { inTurns, type Job } from '../job';
import { bertGraph } from './bert-graph';
import { DIMENSIONS, MAX_TOKENS, PREPARED } from './model';
import type { TokenizerFile } from './tokenizer';

const LEVELS = 127;

/** The published files, whose hashes have been checked, in a form that is a quarter of their size and opens at once. */
export async function prepareModel(tokenizerJson: string, safetensors: Uint8Array, job: Job) {
  const tokenizer = JSON.parse(tokenizerJson) as TokenizerFile;
  const { vocab } = tokenizer.model;
  const weightOf = tensorsIn(safetensors);

  const floats = weightOf('embeddings.word_embeddings.weight');
  const embeddings = new Int8Array(vocab.length * DIMENSIONS);
  const scales = new Float32Array(vocab.length);
  await inTurns(job, 'Preparing the model', vocab.length, (piece) => {
    const start = piece * DIMENSIONS;
    let largest = 0;
    for (let i = start; i < start + DIMENSIONS; i++) largest = Math.max(largest, Math.abs(floats[i]));
    scales[piece] = largest / LEVELS;
    for (let i = start; i < start + DIMENSIONS; i++) embeddings[i] = Math.round(floats[i] / scales[piece]);
  });
  const tokenType = weightOf('embeddings.token_type_embeddings.weight');
  const positions = weightOf('embeddings.position_embeddings.weight')
    .subarray(0, MAX_TOKENS * DIMENSIONS)
    .map((value, i) => value + tokenType[i % DIMENSIONS]);

  return {
    [PREPARED.graph]: bertGraph(weightOf),
    [PREPARED.tokenizer]: JSON.stringify({ ...tokenizer, model: { ...tokenizer.model, vocab: [] } }),
    [PREPARED.pieces]: packWordTable(new Map(vocab.map(([piece], id) => [piece, id]))),
    [PREPARED.pieceScores]: Float32Array.from(vocab, ([, score]) => score),
    [PREPARED.embeddings]: embeddings,
    [PREPARED.embeddingScales]: scales,
    [PREPARED.positions]: positions,
  };
}

/** A safetensors file is the length of a header, the header in JSON, and the tensors end to end. */
function tensorsIn({ buffer, byteOffset }: Uint8Array): (name: string) => Float32Array {
  const length = new DataView(buffer, byteOffset).getUint32(0, true);
  const header = new TextDecoder().decode(new Uint8Array(buffer, byteOffset + 8, length));
  const tensors = JSON.parse(header) as Record<string, { data_offsets: [number, number] }>;
  return (name) => {
    const [start, end] = tensors[name].data_offsets;
    return new Float32Array(buffer, byteOffset + 8 + length + start, (end - start) / 4);
  };
}
