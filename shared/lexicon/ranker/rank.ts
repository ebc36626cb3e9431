import { row, rowLength } from '../../arrays/rows';
import { derive } from '../../corpus/derive';
import { occurrences } from '../../corpus/find-term';
import { usualSpelling } from '../../corpus/spelling';
import { logistic } from '../../neural/logistic';
import { evasiveSpellings } from '../../terms/evasive-spellings';
import type { Query, RankedTerm, Ranking } from '../method';
import { featuresOf, type Features } from './features';
import { learnerOf } from './feedback';
import { priorOf, type Experts } from './prior';
import type { SignalGroup } from './signal-groups';

/** With fewer decisions, the odds are the seeds' guess and not the curator's standard. */
const MIN_DECISIONS_TO_ESTIMATE = 10;
/** Below this chance a term is not worth reading down to, and the chances of thousands would swamp the sum. */
const WORTH_READING = 0.2;

export async function rankBySignals(
  query: Query,
  experts: Experts,
  without: readonly SignalGroup[] = [],
): Promise<Ranking> {
  const { seeds, accepted, rejected, contrasts, vectors } = query;
  const [features, evasive] = await Promise.all([featuresOf(query, contrasts), evasiveSpellings(query)]);
  const seedWords = seeds.map((seed) => seed.words);
  const learn = await derive(query, ['learner', contrasts, vectors, seedWords, experts, without], () =>
    learnerOf(features, priorOf(features, seeds, experts, without), without),
  );
  const [good, bad] = [[...accepted, ...seeds], rejected].map((terms) => terms.map((term) => term.words));
  const scores = Float64Array.from(learn(good, bad));

  for (const [candidate, isFragment] of features.candidates.isFragment.entries())
    if (isFragment) scores[candidate] = -Infinity;
  // A disguised spelling is offered with its word, not on a row of its own.
  for (const words of [...good, ...bad, ...[...evasive.values()].flat().map((word) => [word])]) {
    const candidate = features.candidateOf(words);
    if (candidate !== undefined) scores[candidate] = -Infinity;
  }
  const canEstimate = accepted.length + rejected.length >= MIN_DECISIONS_TO_ESTIMATE;
  return {
    scores,
    termAt: (candidate) => termAt(features, candidate),
    goodTermsLeft: canEstimate ? expectedGood(scores) : undefined,
  };
}

export function termAt({ corpus, candidates }: Pick<Features, 'corpus' | 'candidates'>, candidate: number): RankedTerm {
  const words = [...row(candidates.words, candidate)];
  // A term that occurs only in repeated passages has no places of its own.
  const places =
    rowLength(candidates.places, candidate) > 0 ? row(candidates.places, candidate) : occurrences(corpus, words);
  return { words, text: usualSpelling(corpus, places, words.length), count: candidates.counts[candidate] };
}

function expectedGood(logOdds: Float64Array): number {
  const floor = Math.log(WORTH_READING / (1 - WORTH_READING));
  return Math.round(logOdds.reduce((sum, odds) => sum + (odds >= floor ? logistic(odds) : 0), 0));
}
