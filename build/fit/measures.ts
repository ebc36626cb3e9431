import { top } from '#shared/arrays/top';
import { rankBySignals } from '#shared/lexicon/ranker/rank';
import type { Experts } from '#shared/lexicon/ranker/prior';
import type { Trial } from './tasks';

/** Reviews pages of suggestions as the gold list would, and returns the share accepted and the last estimate of those left. */
export async function review(trial: Trial, experts: Experts, pages: number, pageSize: number) {
  const query = { ...trial.query, accepted: [...trial.query.accepted], rejected: [...trial.query.rejected] };
  const seen = new Set(trial.seedStems);
  for (let page = 0; page < pages; page++) {
    const { scores, termAt } = await rankBySignals(query, experts);
    const isNew = (candidate: number) =>
      seen.size < trial.seedStems.length + (page + 1) * pageSize && !seen.has(trial.stems[candidate]);
    for (const candidate of top(scores, 2 * pageSize + 40)) {
      if (!isNew(candidate)) continue;
      seen.add(trial.stems[candidate]);
      (trial.isRight[candidate] ? query.accepted : query.rejected).push({
        words: termAt(candidate).words,
        places: new Uint32Array(),
      });
    }
  }
  const { goodTermsLeft = 0 } = await rankBySignals(query, experts);
  const trulyLeft = new Set(trial.stems.filter((stems, candidate) => trial.isRight[candidate] && !seen.has(stems)))
    .size;
  return { precision: query.accepted.length / (pages * pageSize), goodTermsLeft, trulyLeft };
}
