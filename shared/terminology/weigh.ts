/**
 * Two rounds of logistic regression, each with one set of weights for words and one for phrases. The second also sees
 * what the first made of a run's first and last word, so that a rare term gains from the common ones that it is like.
 */
import { rowLength } from '../arrays/rows';
import { logistic } from '../neural/logistic';
import { addScaled } from '../vectors/vector-table';
import { dotWords, type WordSpace } from '../vectors/word-vectors';
import type { Runs } from './runs';
import { standardised } from './word-signs';

/** Keeping what is likelier than half the best F1 gives that F1 (Lipton et al. 2014), and it is about a half. */
export const LEAST_CHANCE = 0.25;
/** The share of a specialised corpus's runs that are terms, and how far the odds are drawn towards giving it. */
const USUAL_SHARE = 0.04;
const PULL = 0.8;
const LEAST_LOG_ODDS = -5;

/** A weight for each feature, and then the intercept. */
export type Round = Record<'word' | 'phrase', number[]>;
export type Weights = Record<'first' | 'second', Round>;

export interface Described {
  runs: Runs;
  space: WordSpace;
  rows: Float32Array[];
}

export const weigh = (described: Described, { first, second }: Weights): Float64Array =>
  logOddsOf(withFirstRound(described, first), second);

export function logOddsOf({ runs, rows }: Described, round: Round): Float64Array {
  const sums = Float64Array.from(rows, (values, run) => {
    const weights = rowLength(runs.words, run) === 1 ? round.word : round.phrase;
    let sum = weights[values.length];
    for (let i = 0; i < values.length; i++) sum += weights[i] * values[i];
    return sum;
  });
  // The order carries over from one domain to another, and the level does not. A short text is denser in terms.
  const expected = Math.max(USUAL_SHARE * rows.length, Math.sqrt(rows.length));
  let shift = 0;
  for (let i = 0; i < 10; i++) shift += Math.log(expected / sums.reduce((all, sum) => all + logistic(sum + shift), 0));
  return sums.map((sum) => sum + PULL * shift);
}

export function withFirstRound(described: Described, round: Round): Described {
  const { runs, space, rows } = described;
  const { offsets, values } = runs.words;
  const alone = new Float64Array(space.rows.length).fill(LEAST_LOG_ODDS);
  const [opens, closes] = [0, 1].map(() => new Float64Array(space.rows.length).fill(0.1));
  const centre = new Float32Array(space.table.dimensions);
  logOddsOf(described, round).forEach((logOdds, run) => {
    const first = values[offsets[run]];
    if (rowLength(runs.words, run) === 1) {
      alone[first] = Math.max(LEAST_LOG_ODDS, logOdds);
      addScaled(centre, space.table.row(space.rows[first]), logistic(logOdds) ** 2);
    } else {
      opens[first] += logistic(logOdds);
      closes[values[offsets[run + 1] - 1]] += logistic(logOdds);
    }
  });
  const columns = [alone, opens.map(Math.log), closes.map(Math.log), standardised(dotWords(space, centre), space)];
  return {
    ...described,
    rows: rows.map((own, run) => {
      const longer = new Float32Array(own.length + 2 * columns.length);
      longer.set(own);
      columns.forEach((column, i) => {
        longer[own.length + 2 * i] = column[values[offsets[run]]];
        longer[own.length + 2 * i + 1] = column[values[offsets[run + 1] - 1]];
      });
      return longer;
    }),
  };
}
