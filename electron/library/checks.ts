/** A program in plain JavaScript can pass anything, and should hear which field is wrong. */
import { z } from 'zod';
import { readOptions } from '#shared/formats/read-options';
import { UserError } from '#shared/user-error';

export const engineOptions = z.strictObject({
  ...readOptions.omit({ labels: true }).shape,
  language: z.string().optional(),
  cache: z.boolean().optional(),
  onWarning: z.custom((value) => typeof value === 'function', 'Invalid input: expected function').optional(),
});
export const texts = z.array(z.string());
export const document = z.object({
  id: z.string(),
  text: z.string(),
  title: z.string().optional(),
  date: z.iso.date().optional(),
  keyphrases: texts.optional(),
});

/** `name` is what the program knows the value as. */
export function refusal(name: string, { issues: [{ path, message }] }: z.ZodError): UserError {
  return new UserError(`${name}${path.length > 0 ? `, ${z.core.toDotPath(path)}` : ''}: ${message}.`);
}

export function checked<Value>(name: string, schema: z.ZodType<Value>, value: unknown): Value {
  const { data, error } = schema.safeParse(value);
  if (error) throw refusal(name, error);
  return data;
}

/** A misspelt field would otherwise be passed over, and the answer would be to another question. */
export function checkFields(name: string, schema: z.ZodType, value: unknown): void {
  if (schema instanceof z.ZodObject) checked(name, schema.strict(), value);
}
