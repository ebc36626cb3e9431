import { instantiate } from './kernels';

export interface Block {
  kernels: WebAssembly.Module;
  memory: WebAssembly.Memory;
  kernel: 'trainSkipGram' | 'trainCbow';
  parameters: number[];
}

/** One thread's share of a word2vec round. Its result is what it writes to the shared memory. */
export function trainBlock({ kernels, memory, kernel, parameters }: Block): Promise<void> {
  instantiate(kernels, memory)[kernel](...parameters);
  return Promise.resolve();
}
