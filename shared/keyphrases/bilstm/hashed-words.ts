/** A model that carries word vectors finds them by a hash of each word, so that its file lists none of the corpus. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { sort } from 'd3-array';
import { z } from 'zod';
import { reorderRows, storedNumbers } from '../../neural/stored-numbers';

/** Enough that no two words of any corpus share a hash. */
const HASH_BYTES = 8;

export const hashOfWord = (salt: string, key: string): string =>
  bytesToHex(sha256(utf8ToBytes(salt + key)).subarray(0, HASH_BYTES));

const vectors = z.object({ kind: z.literal('corpus'), dimensions: z.int().min(1).max(1000), values: storedNumbers });

/** As they are trained, and as a model of version 1 has them. */
export const listedVectors = vectors.extend({ keys: z.array(z.string()).min(1) });
export const hashedVectors = vectors.extend({ salt: z.string(), hashes: z.array(z.string()).min(1) });

/** The salt comes from the vectors, so that training stays repeatable. The order no longer tells which words are common. */
export function hashWords({ keys, values, ...rest }: z.infer<typeof listedVectors>): z.infer<typeof hashedVectors> {
  const salt = hashOfWord('', values.multiples);
  const rows = sort(
    keys.map((key, row) => ({ row, hash: hashOfWord(salt, key) })),
    ({ hash }) => hash,
  );
  const order = rows.map(({ row }) => row);
  return { ...rest, salt, hashes: rows.map(({ hash }) => hash), values: reorderRows(values, order, rest.dimensions) };
}
