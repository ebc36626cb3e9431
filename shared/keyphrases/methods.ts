import { UserError } from '../user-error';
import type { KeyphraseMethod } from './method';
import { defaultMethod } from './methods/default';

/** The one list that the screens and the command line read. */
export const KEYPHRASE_METHODS: readonly KeyphraseMethod[] = [defaultMethod];

export function keyphraseMethodNamed(id: string): KeyphraseMethod {
  const method = KEYPHRASE_METHODS.find((each) => each.id === id.toLowerCase());
  if (method) return method;
  const ids = KEYPHRASE_METHODS.map((each) => each.id).join(', ');
  throw new UserError(`There is no keyphrase method "${id}". The methods are ${ids}.`);
}
