import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import type { InferenceSession } from 'onnxruntime-node';
import { LAYERS, PREPARED } from '#shared/encoder/model';
import { settle } from '#shared/outcome';
import { throughGate, type Gate } from './native-gate';
import { closeNetwork } from './no-network';

export interface ModelBatch {
  gate: Gate;
  folder: string;
  layers: number;
  /** How many cores this thread's sessions may use. */
  cores: number;
  input: Float32Array;
  shape: number[];
}

closeNetwork();
const sessions = new Map<string, InferenceSession>();

async function run({ folder, layers, cores, input, shape }: ModelBatch): Promise<Float32Array> {
  const { InferenceSession, Tensor } = await import('onnxruntime-node');
  const key = `${layers} ${folder}`;
  const session =
    sessions.get(key) ??
    (await InferenceSession.create(await graphOf(folder, layers), {
      intraOpNumThreads: cores,
      // Its threads would otherwise spin between batches, on cores that others need.
      extra: { session: { force_spinning_stop: '1' } },
    }));
  sessions.set(key, session);
  const { states } = await session.run({ embeddings: new Tensor('float32', input, shape) });
  return states.data as Float32Array;
}

async function graphOf(folder: string, layers: number): Promise<Uint8Array> {
  const whole = await readFile(join(folder, PREPARED.graph));
  return layers === LAYERS ? whole : (await import('#shared/encoder/bert-graph')).firstLayers(whole, layers);
}

parentPort?.on('message', (batch: ModelBatch) => {
  void settle(() => throughGate(batch.gate, () => run(batch))).then((outcome) => parentPort?.postMessage(outcome));
});
