import { row, rowLength } from '../../arrays/rows';
import { derive } from '../../corpus/derive';
import { occurrences } from '../../corpus/find-term';
import { usualSpelling } from '../../corpus/spelling';
import { MODEL_LANGUAGES } from '../../encoder/model';
import { evasiveSpellings } from '../../terms/evasive-spellings';
import type { Query, RankedTerm, Ranking } from '../method';
import calibration from './calibration.json';
import { estimateLeft } from './estimate';
import { featuresOf, type Features } from './features';
import { learnerOf } from './feedback';
import { priorOf, readSeedsOf, type Stages } from './prior';
import type { SignalGroup } from './signal-groups';

/** With fewer decisions, the odds are the seeds' guess and not the curator's standard. */
const MIN_DECISIONS_TO_ESTIMATE = 10;

export async function rankBySignals(
  query: Query,
  stages: Stages,
  without: readonly SignalGroup[] = [],
): Promise<Ranking> {
  const { seeds, accepted, rejected, contrasts, vectors } = query;
  const [features, evasive] = await Promise.all([
    featuresOf(query, contrasts),
    evasiveSpellings(query),
    readSeedsOf(query, without),
  ]);
  const seedWords = seeds.map((seed) => seed.words);
  const key = ['learner', contrasts, vectors, seedWords, stages, without, query.anyKind, Boolean(query.host.model())];
  const learn = await derive(query, key, async (own) =>
    learnerOf(features, await priorOf({ ...query, ...own }, features, stages, without), without),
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
    wantsModel: !query.host.model() && !features.isKnown.includes(1) && MODEL_LANGUAGES.includes(query.corpus.language),
    estimate: canEstimate ? estimateLeft(scores, query.corpus.wordCount, calibration) : undefined,
  };
}

export function termAt({ corpus, candidates }: Pick<Features, 'corpus' | 'candidates'>, candidate: number): RankedTerm {
  const words = [...row(candidates.words, candidate)];
  // A term that occurs only in repeated passages has no places of its own.
  const places =
    rowLength(candidates.places, candidate) > 0 ? row(candidates.places, candidate) : occurrences(corpus, words);
  return { words, text: usualSpelling(corpus, places, words.length), count: candidates.counts[candidate] };
}
