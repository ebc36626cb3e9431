import { UserError } from '../user-error';
import type { Method } from './method';
import { defaultMethod } from './methods/default';
import { dske } from './methods/dske';
import { dske2020 } from './methods/dske-2020';
import { dskeSeeded } from './methods/dske-seeded';
import { laDske } from './methods/la-dske';

/** The one list that the screens and the command line read. */
export const METHODS: readonly Method[] = [defaultMethod, dske, dske2020, dskeSeeded, laDske];

export function methodNamed(id: string): Method {
  const method = METHODS.find((each) => each.id === id.toLowerCase());
  if (method) return method;
  throw new UserError(`There is no method "${id}". The methods are ${METHODS.map((each) => each.id).join(', ')}.`);
}
