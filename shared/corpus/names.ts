import { Tie } from '../text/ties';
import type { CorpusIndex } from './corpus-index';

/** Whether a token goes on with the name that the one before it is part of. */
export const isTied = ({ tokens }: Pick<CorpusIndex, 'tokens'>, token: number): boolean =>
  tokens.ties[token] > Tie.none;

/** Whether `length` tokens from `first` on begin or end inside a name, as "Stokes equations" does. */
export const cutsName = (corpus: Pick<CorpusIndex, 'tokens'>, first: number, length: number): boolean =>
  isTied(corpus, first) || isTied(corpus, first + length);

/** Whether a term can start at a token: a content word, or a name that holds one, as 5-HT does. */
export function opensTerm(corpus: Pick<CorpusIndex, 'tokens' | 'words'>, token: number): boolean {
  if (isTied(corpus, token)) return false;
  let at = token;
  while (!corpus.words.isContent[corpus.tokens.words[at]]) if (!isTied(corpus, ++at)) return false;
  return true;
}
