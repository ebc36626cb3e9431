import { UserError } from '../user-error';
import type { Method } from './method';
import { cnw } from './methods/cnw';
import { corpusIndependent } from './methods/corpus-independent';
import { defaultMethod } from './methods/default';
import { dske } from './methods/dske';
import { dske2020 } from './methods/dske-2020';
import { dskeSeeded } from './methods/dske-seeded';
import { embedding } from './methods/embedding';
import { frequency } from './methods/frequency';
import { glove } from './methods/glove';
import { laDske } from './methods/la-dske';
import { positionRank } from './methods/positionrank';
import { rake } from './methods/rake';
import { sarna } from './methods/sarna';
import { tcLstm } from './methods/tc-lstm';
import { tds } from './methods/tds';
import { termhood } from './methods/termhood';
import { textRank } from './methods/textrank';
import { tfidf } from './methods/tfidf';

/** The one list that the screens and the command line read. */
export const METHODS: readonly Method[] = [
  defaultMethod,
  dske,
  dske2020,
  dskeSeeded,
  laDske,
  frequency,
  tfidf,
  embedding,
  glove,
  tds,
  termhood,
  rake,
  textRank,
  corpusIndependent,
  positionRank,
  cnw,
  sarna,
  tcLstm,
];

export function methodNamed(id: string): Method {
  const method = METHODS.find((each) => each.id === id.toLowerCase());
  if (method) return method;
  throw new UserError(`There is no method "${id}". The methods are ${METHODS.map((each) => each.id).join(', ')}.`);
}
