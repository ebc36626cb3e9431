import { UserError } from '../user-error';
import type { KeyphraseMethod } from './method';
import { bilstm } from './methods/bilstm';
import { dbn } from './methods/dbn';
import { defaultKeyphraseMethod } from './methods/default';
import { hybrid } from './methods/hybrid';
import { inContext } from './methods/in-context';
import { kpMiner } from './methods/kp-miner';
import { morphke } from './methods/morphke';
import { phraseTfidf } from './methods/tfidf';
import { titleSimilarity } from './methods/title-similarity';

/** The one list that the screens and the command line read. */
export const KEYPHRASE_METHODS: readonly KeyphraseMethod[] = [
  defaultKeyphraseMethod,
  inContext,
  dbn,
  bilstm,
  phraseTfidf,
  kpMiner,
  titleSimilarity,
  hybrid,
  morphke,
];

export function keyphraseMethodNamed(id: string): KeyphraseMethod {
  const method = KEYPHRASE_METHODS.find((each) => each.id === id.toLowerCase());
  if (method) return method;
  const ids = KEYPHRASE_METHODS.map((each) => each.id).join(', ');
  throw new UserError(`There is no keyphrase method "${id}". The methods are ${ids}.`);
}
