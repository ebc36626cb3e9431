/** Many numbers in a JSON file: each as a 16-bit multiple of one step, in base 64. */
import { max } from 'd3-array';
import { z } from 'zod';
import { UserError } from '../user-error';
import type { Arena } from './arena';

export const storedNumbers = z.object({ step: z.number().nonnegative().max(1), multiples: z.base64() });
type StoredNumbers = z.infer<typeof storedNumbers>;

export function storeNumbers(numbers: Float32Array): StoredNumbers {
  const step = (max(numbers, Math.abs) ?? 0) / 32_767;
  const multiples = Int16Array.from(numbers, (number) => Math.round(number / step));
  return { step, multiples: z.util.uint8ArrayToBase64(new Uint8Array(multiples.buffer)) };
}

const misfit = () => new UserError('The model is damaged: its numbers do not fit its network.');

function bytesOf({ multiples }: StoredNumbers, count: number) {
  const bytes = z.util.base64ToUint8Array(multiples);
  if (bytes.length !== 2 * count) throw misfit();
  return bytes;
}

export const restoreNumbers = (stored: StoredNumbers, count: number): Float32Array =>
  Float32Array.from(new Int16Array(bytesOf(stored, count).buffer)).map((multiple) => multiple * stored.step);

/** The same numbers, with their rows in another order. */
export function reorderRows(stored: StoredNumbers, order: readonly number[], columns: number): StoredNumbers {
  const bytes = bytesOf(stored, order.length * columns);
  const width = 2 * columns;
  const moved = new Uint8Array(bytes.length);
  for (const [to, from] of order.entries()) moved.set(bytes.subarray(from * width, (from + 1) * width), to * width);
  return { step: stored.step, multiples: z.util.uint8ArrayToBase64(moved) };
}

export const storeWeights = ({ parameters }: Arena): StoredNumbers[] =>
  parameters.map(({ value }) => storeNumbers(value.read()));

export function restoreWeights({ parameters }: Arena, stored: readonly StoredNumbers[]): void {
  if (stored.length !== parameters.length) throw misfit();
  parameters.forEach(({ value }, i) => {
    value.write(restoreNumbers(stored[i], value.rows * value.columns));
  });
}
