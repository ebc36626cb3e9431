import { sum } from 'd3-array';
import { checkpoint, type Job } from '../../job';
import { flowInto, strengths, type WeightedGraph } from './weighted-graph';

const DAMPING = 0.85;
/** The change in all scores, as a share of their sum, at which they count as converged. */
const TOLERANCE = 1e-6;

/**
 * Weighted PageRank: S(i) = (1 − d) · jump(i) + d · Σ w(j, i) / strength(j) · S(j).
 * `gates` scale what flows into each node, as in NE-Rank.
 */
export async function pageRank(
  graph: WeightedGraph,
  jumps: Float64Array,
  job: Job,
  gates?: Float64Array,
): Promise<Float64Array> {
  const totals = strengths(graph);
  let scores = jumps;
  for (let done = 0, change = Infinity; change > TOLERANCE * sum(scores); done++) {
    if (done % 8 === 0) await checkpoint(job, { stage: 'Walking the graph' });
    const before = scores;
    const flows = flowInto(
      graph,
      before.map((score, word) => score / (totals[word] || 1)),
    );
    scores = flows.map((flow, word) => (1 - DAMPING) * jumps[word] + DAMPING * (gates?.[word] ?? 1) * flow);
    change = scores.reduce((total, score, word) => total + Math.abs(score - before[word]), 0);
  }
  return scores;
}

/** A jump of 1 to every node. */
export const evenJumps = (counts: Uint32Array): Float64Array => Float64Array.from(counts, Math.sign);
