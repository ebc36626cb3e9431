import { logistic } from '../../neural/logistic';
import type { Estimate } from '../suggestion';

/** A regression of the logarithm of the good terms left on `estimateInputs`, and the factor by which it may be off. */
export interface Calibration {
  coefficients: number[];
  factor: number;
}

/** No corpus that the calibration saw was much larger. */
const MOST_WORDS = 1_000_000;
/** Below this chance a term is not worth reading down to. */
const WORTH_READING = 0.2;
const FEW = 3;

/** The ranker's own chances are too sure of what it has not seen, and a larger corpus hides more. */
export function estimateInputs(logOdds: Float64Array, wordCount: number): number[] {
  const expected = logOdds.reduce((sum, odds) => sum + logistic(odds), 0);
  return [1, Math.log1p(expected), Math.log(Math.min(wordCount, MOST_WORDS))];
}

export function estimateLeft(
  logOdds: Float64Array,
  wordCount: number,
  { coefficients, factor }: Calibration,
): Estimate {
  const middle = Math.exp(
    estimateInputs(logOdds, wordCount).reduce((sum, input, i) => sum + input * coefficients[i], 0),
  );
  const undecided = logOdds.reduce((count, odds) => count + Number(odds > -Infinity), 0);
  const [low, goodTermsLeft, high] = [1 / factor, 1, factor].map((times) =>
    Math.max(0, Math.min(undecided, Math.round(times * middle - 1))),
  );
  const floor = Math.log(WORTH_READING / (1 - WORTH_READING));
  const withinReach = logOdds.reduce((sum, odds) => sum + (odds >= floor ? logistic(odds) : 0), 0);
  return { goodTermsLeft, goodTermsRange: [low, high], isExhausted: withinReach < FEW };
}
