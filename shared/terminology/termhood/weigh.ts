/** Two rounds of logistic regression, each with one set of weights for words and one for phrases. */
import { rowLength } from '../../arrays/rows';
import { logistic } from '../../neural/logistic';
import type { Column } from './columns';
import type { Described } from './features';
import { secondColumns } from './second-round';

/** Keeping what is likelier than half the best F1 gives that F1 (Lipton et al. 2014), and it is about a half. */
export const LEAST_CHANCE = 0.25;
/** The share of a specialised corpus's runs that are terms, and how far the odds are drawn towards giving it. */
const USUAL_SHARE = 0.03;
const PULL = 0.6;
/** Of a run none of whose uses was read. */
const UNREAD = -8;

/** A weight for each column, and then the intercept. */
export type Round = Record<'word' | 'phrase', number[]>;
export type Weights = Record<'first' | 'second', Round>;

export const weigh = (described: Described, { first, second }: Weights): Float64Array =>
  logOddsOf(withFirstRound(described, first), second);

export const withFirstRound = (described: Described, round: Round): Described => ({
  ...described,
  columns: [...described.columns, ...secondColumns(described, logOddsOf(described, round))],
});

function logOddsOf({ runs, uses, columns }: Described, { word, phrase }: Round): Float64Array {
  const isWord = runs.counts.map((_, run) => Number(rowLength(runs.words, run) === 1));
  const sums = Float64Array.from(isWord, (own) => (own ? word : phrase)[columns.length]);
  columns.forEach((column, i) => addWeighted(sums, column, isWord, word[i], phrase[i]));
  for (let run = 0; run < sums.length; run++) if (rowLength(uses, run) === 0) sums[run] = UNREAD;

  // The order carries over from one domain to another better than the level does. A short text is denser in terms.
  const expected = Math.max(USUAL_SHARE * sums.length, Math.sqrt(sums.length));
  let shift = 0;
  for (let i = 0; i < 10; i++) shift += Math.log(expected / sums.reduce((all, sum) => all + logistic(sum + shift), 0));
  return sums.map((sum) => sum + PULL * shift);
}

function addWeighted(sums: Float64Array, column: Column, isWord: Uint32Array, ofWord: number, ofPhrase: number): void {
  for (let run = 0; run < sums.length; run++) sums[run] += column[run] * (isWord[run] ? ofWord : ofPhrase);
}
