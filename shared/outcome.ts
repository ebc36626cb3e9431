import { UserError } from './user-error';

/** A result or a failure as plain data, because an error loses its class between threads and processes. */
export type Outcome<Value> = { ok: true; value: Value } | { ok: false; name: string; message: string; stack?: string };

export function failure(cause: unknown): Outcome<never> {
  const { name, message, stack } = cause instanceof Error ? cause : new Error(String(cause));
  return { ok: false, name, message, stack };
}

export async function settle<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (cause) {
    return failure(cause);
  }
}

export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if (outcome.ok) return outcome.value;
  const { name, message, stack } = outcome;
  const Type = name === 'UserError' ? UserError : Error;
  throw Object.assign(new Type(message), { name, stack });
}
