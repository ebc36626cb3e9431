import { z } from 'zod';
import { UserError } from './user-error';

/** A program can pass anything, and should hear which field is wrong. `name` is what it knows the value as. */
export function checked<Value>(name: string, schema: z.ZodType<Value>, value: unknown): Value {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new UserError(`${name}${path.length > 0 ? `, ${z.core.toDotPath(path)}` : ''}: ${message}.`);
}
