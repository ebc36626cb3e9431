import { z } from 'zod';

/** The last moment that a `Date` can hold. */
const LAST_TIME = 8.64e15;

export const texts = z.array(z.string());
export const place = z.int().nonnegative();
/** Milliseconds since 1970. */
export const time = z.number().min(-LAST_TIME).max(LAST_TIME);
/** The hash that names a file in the data folder. */
export const storedId = z.string().regex(/^[0-9a-f]{64}$/);

/** A statistic, which may be undefined or infinite. */
export const statistic = z.custom<number>((value) => typeof value === 'number');

/** The id is globally unique. Deleting keeps all the work inside, so that it can be brought back. */
export const dated = z.object({ id: z.string(), createdAt: time, deletedAt: time.optional() });
export const named = dated.extend({ name: z.string() });
export type Named = z.infer<typeof named>;

export const created = () => ({ id: crypto.randomUUID(), createdAt: Date.now() });
