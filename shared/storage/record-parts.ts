import { z } from 'zod';

/** The last moment that a `Date` can hold. */
const LAST_TIME = 8.64e15;

export const texts = z.array(z.string());
export const time = z.number().min(-LAST_TIME).max(LAST_TIME);
/** The hash that names a file in the data folder. */
export const storedId = z.string().regex(/^[0-9a-f]{64}$/);

export const created = z.looseObject({ id: z.string(), createdAt: time, deletedAt: time.optional() });
export const named = created.extend({ name: z.string() });
export const stamp = z.looseObject({ id: z.string(), time, author: z.string() });
