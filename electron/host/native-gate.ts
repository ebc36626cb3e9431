/**
 * Stopping a thread while it is inside ONNX Runtime aborts the whole process. So threads go in through a gate, which is
 * shut before they are stopped.
 */
export type Gate = Int32Array<SharedArrayBuffer>;

const IS_SHUT = 0;
const INSIDE = 1;
/** For a thread that has died inside. */
const PATIENCE_MILLISECONDS = 10_000;

export const newGate = (): Gate => new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));

export const isShut = (gate: Gate): boolean => Atomics.load(gate, IS_SHUT) === 1;

export async function throughGate<Value>(gate: Gate, work: () => Promise<Value>): Promise<Value> {
  Atomics.add(gate, INSIDE, 1);
  try {
    if (isShut(gate)) throw new Error('The worker threads are closed');
    return await work();
  } finally {
    Atomics.sub(gate, INSIDE, 1);
    Atomics.notify(gate, INSIDE);
  }
}

/** Blocks until nobody is inside, as a listener for the process's exit cannot await. */
export function shutGate(gate: Gate): void {
  Atomics.store(gate, IS_SHUT, 1);
  for (let inside; (inside = Atomics.load(gate, INSIDE)) > 0;) {
    if (Atomics.wait(gate, INSIDE, inside, PATIENCE_MILLISECONDS) === 'timed-out') return;
  }
}
