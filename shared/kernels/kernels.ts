import type { Host } from '../host';
import { RESOURCES } from '../resources';
import { UserError } from '../user-error';

/** The exports of `kernels.as.ts`, where their parameters are described. All are numbers or byte addresses. */
export type Kernels = Record<VectorKernel | NeuralKernel, (...parameters: number[]) => number>;
type VectorKernel =
  'dotRows' | 'layOutWord2vec' | 'seedWord2vec' | 'scatterInputs' | 'subsample' | 'trainSkipGram' | 'trainCbow';
type NeuralKernel =
  | 'multiplyAdd'
  | 'multiplyTransposedAdd'
  | 'addRows'
  | 'divideAll'
  | 'clearBytes'
  | 'copyBytes'
  | 'gatherRows'
  | 'logisticRows'
  | 'logisticBack'
  | 'lstmStep'
  | 'lstmStepBack'
  | 'rmspropStep'
  | 'momentumStep';

export const PAGE_BYTES = 65_536;
export const MAX_BYTES = 2 ** 31;
const CACHE_LINE = 64;

const compiled = new WeakMap<Host, Promise<WebAssembly.Module>>();

export function loadKernels(host: Host): Promise<WebAssembly.Module> {
  const module =
    compiled.get(host) ??
    host.readResource(RESOURCES.kernels).then((bytes) => WebAssembly.compile(new Uint8Array(bytes)));
  compiled.set(host, module);
  return module;
}

export function instantiate(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernels {
  return new WebAssembly.Instance(module, { env: { memory } }).exports as Kernels;
}

export const roundUp = (value: number, multiple: number): number => Math.ceil(value / multiple) * multiple;

/** Zeroed memory that threads can share, and the address of each named region in it. Regions start on cache lines. */
export function allocate<Region extends string>(bytes: Record<Region, number>) {
  const at = { ...bytes };
  let end = CACHE_LINE;
  for (const region in bytes) {
    at[region] = end;
    end += roundUp(bytes[region], CACHE_LINE);
  }
  if (end > MAX_BYTES) throw new UserError('These word vectors would take more than 2 GB, which is the limit.');
  const pages = Math.ceil(end / PAGE_BYTES);
  return { memory: new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true }), at };
}
