import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { standIn } from './stand-in';

// One instance a thread: wink throws on the 21st.
const nlp = winkNLP(model, ['negation', 'sentiment']);

/** From -1 to 1, for a sentence given as the text and `Kind` of each token. */
export function sentimentOf(tokens: readonly [form: string, kind: number][]): number {
  const text = tokens.map(([form, kind]) => standIn(form, kind)).join(' ');
  // eslint-disable-next-line @typescript-eslint/unbound-method -- wink picks its readers by identity
  return Number(nlp.readDoc(text).out(nlp.its.sentiment));
}
