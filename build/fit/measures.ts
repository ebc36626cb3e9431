import { quantile } from 'd3-array';
import { Matrix, solve } from 'ml-matrix';
import { row } from '#shared/arrays/rows';
import { top } from '#shared/arrays/top';
import { estimateInputs, type Calibration } from '#shared/lexicon/ranker/estimate';
import type { Stages } from '#shared/lexicon/ranker/prior';
import { rankBySignals } from '#shared/lexicon/ranker/rank';
import type { SignalGroup } from '#shared/lexicon/ranker/signal-groups';
import { modelWords } from '#shared/vectors/model-vectors';
import { dotWords, termVector } from '#shared/vectors/word-vectors';
import type { Trial } from './tasks';

/** A moment in a review: what the estimate had to go by, and the logarithm of one more than the good terms left. */
export interface Moment {
  inputs: number[];
  truth: number;
}

const RANGE_SHARE = 0.8;

/** The best `count` candidates whose stems are not in `seen`, which gains them. */
function nextPage({ stems }: Trial, scores: ArrayLike<number>, seen: Set<string>, count: number): number[] {
  const last = seen.size + count;
  return top(scores, 2 * count + 40).filter((each) => seen.size < last && seen.size < seen.add(stems[each]).size);
}

/** Reviews pages of suggestions as the gold list would. Gives the share accepted, and the moment before each later page. */
export async function review(
  trial: Trial,
  stages: Stages,
  pages: number,
  pageSize: number,
  without: SignalGroup[] = [],
) {
  const query = { ...trial.query, accepted: [...trial.query.accepted], rejected: [...trial.query.rejected] };
  const seen = new Set(trial.seedStems);
  const moments: Moment[] = [];
  for (let page = 0; page < pages; page++) {
    const { scores, termAt } = await rankBySignals(query, stages, without);
    const left = new Set(trial.stems.filter((stems, candidate) => trial.isRight[candidate] && !seen.has(stems)));
    if (page > 0)
      moments.push({ inputs: estimateInputs(scores, query.corpus.wordCount), truth: Math.log1p(left.size) });
    for (const candidate of nextPage(trial, scores, seen, pageSize)) {
      const decided = trial.isRight[candidate] ? query.accepted : query.rejected;
      decided.push({ words: termAt(candidate).words, places: new Uint32Array() });
    }
  }
  return { precision: query.accepted.length / (pages * pageSize), moments };
}

/** The share that is right of the words nearest to the seeds' mean, by the pretrained model alone. */
export async function nearestNeighbours(trial: Trial, count: number): Promise<number | undefined> {
  const { query, features } = trial;
  const model = query.host.model();
  if (!model) return undefined;
  const { singles, contentWords } = features.candidates;
  const seeds = query.seeds.flatMap(({ words }) => words);
  const { space } = await modelWords(query, model, [...new Set([...singles, ...seeds])]);
  const cosines = dotWords(space, termVector(space, seeds));
  const scores = Array.from(singles, (_, candidate) => cosines[row(contentWords, candidate)[0]]);
  return nextPage(trial, scores, new Set(trial.seedStems), count).filter((each) => trial.isRight[each]).length / count;
}

export const errorOf = ({ inputs, truth }: Moment, coefficients: number[]): number =>
  Math.abs(inputs.reduce((sum, input, i) => sum + input * coefficients[i], -truth));

/** The factor comes from each group's errors under coefficients that were fitted to the other groups. */
export function calibrate(groups: Moment[][]): Calibration {
  const fit = (moments: Moment[]) =>
    solve(
      new Matrix(moments.map(({ inputs }) => inputs)),
      Matrix.columnVector(moments.map(({ truth }) => truth)),
    ).to1DArray();
  const errors = groups.flatMap((own) => {
    const coefficients = fit(groups.filter((other) => other !== own).flat());
    return own.map((moment) => errorOf(moment, coefficients));
  });
  return { coefficients: fit(groups.flat()), factor: Math.exp(quantile(errors, RANGE_SHARE) ?? 0) };
}
