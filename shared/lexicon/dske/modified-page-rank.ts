import { sumOverNeighbours } from '../../corpus/co-occurrence';
import type { WordGraph } from '../word-graph';

const DAMPING = 0.85;
const SCALING = 0.95;
/** The sum of all changes at which the scores count as converged. */
const TOLERANCE = 1e-5;

export interface WalkOptions {
  /** Where a random jump lands, summing to 1. The paper's lands on any node alike. */
  teleport?: Float64Array;
  /** Stops early. Each iteration shrinks the change by at least `SCALING`, so the walk always ends. */
  iterations?: number;
}

/** Equation 9, from the scores `start`, on edges weighted by equations 6 to 8. Words that are no node score 0. */
export function modifiedPageRank(
  graph: WordGraph,
  start: Float64Array,
  { teleport = uniform(graph), iterations = Infinity }: WalkOptions = {},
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

function uniform({ counts }: WordGraph): Float64Array {
  const nodes = counts.reduce((sum, count) => sum + Math.sign(count), 0);
  return Float64Array.from(counts, (count) => (count > 0 ? 1 / nodes : 0));
}
