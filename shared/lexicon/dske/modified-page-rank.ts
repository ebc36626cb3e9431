import { sumOverNeighbours } from '../../terms/co-occurrence';
import type { WordGraph } from '../word-graph';

const DAMPING = 0.85;
const SCALING = 0.95;
/** The sum of all changes at which the scores count as converged. */
const TOLERANCE = 1e-5;

interface WalkOptions {
  /** Where a random jump lands, summing to 1. The paper's lands on any node alike. */
  teleport?: Float64Array;
  /** Stops early. Each iteration shrinks the change by at least `SCALING`, so the walk always ends. */
  iterations?: number;
}

/** Equation 9, from the scores `start`, on edges weighted by equations 6 to 8. Words that are no node score 0. */
export function modifiedPageRank(
  graph: WordGraph,
  start: Float64Array,
  { teleport = teleportTo(Float64Array.from(graph.counts, Math.sign)), iterations = Infinity }: WalkOptions = {},
): Float64Array {
  const { degrees, heaviest } = graph;
  let scores = start;
  for (let done = 0, change = Infinity; done < iterations && change >= TOLERANCE; done++) {
    const shares = scores.map((score, word) => (degrees[word] > 0 ? score / degrees[word] / heaviest : 0));
    const next = sumOverNeighbours(graph, shares);
    change = 0;
    for (let word = 0; word < next.length; word++) {
      next[word] = (1 - DAMPING) * teleport[word] + SCALING * next[word];
      change += Math.abs(next[word] - scores[word]);
    }
    scores = next;
  }
  return scores;
}

/** Jumps that land on each word in proportion to its score. A negative score, from a negative cosine, counts as 0. */
export function teleportTo(scores: Float64Array): Float64Array {
  const total = scores.reduce((sum, score) => sum + Math.max(0, score), 0);
  return scores.map((score) => (score > 0 ? score / total : 0));
}
