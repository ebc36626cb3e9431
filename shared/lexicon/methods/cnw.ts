/**
 * Collective node weight: Biswas, Bordoloi and Shreya, "A graph based keyword extraction model using collective node
 * weight" (2018), from its description in the 2021 DSKE paper.
 *
 * Words that follow each other among a passage's candidates are joined, with the weight f(a, b) / (f(a) + f(b) − f(a, b)).
 * A node weighs the sum of five measures, scaled to 0–1, and NE-Rank multiplies both terms of PageRank by that weight.
 * Chosen here: the central node is the one of highest degree, and nearness to it is 1 / hops; position is the share of
 * a word's passages that it opens plus the share that it closes; frequency is a share of the highest.
 */
import { extent, max, maxIndex } from 'd3-array';
import { row, rowLength, type Rows } from '../../arrays/rows';
import { deriveCached } from '../../corpus/derive';
import { defineBaseline } from '../baselines/baseline';
import { pageRank } from '../baselines/page-rank';
import { passageGraph, reweighed, strengths, type WeightedGraph } from '../baselines/weighted-graph';
import type { WordGraph } from '../word-graph';

export const cnw = defineBaseline({
  id: 'cnw',
  label: 'Collective node weight',
  description: 'A walk biased to central, frequent and well-placed words, whatever the seeds.',
  ignoresSeeds: true,
  citation: 'Biswas, Bordoloi and Shreya 2018',
  score: (query, graph) =>
    deriveCached(query, ['cnw'], ({ job }) => {
      const edges = reweighed(
        passageGraph(graph, 1),
        (a, b, both) => both / (graph.counts[a] + graph.counts[b] - both),
      );
      const weights = nodeWeights(graph, edges);
      return pageRank(edges, weights, job, weights);
    }),
});

function nodeWeights({ counts, passagesOfTerm, termsOfPassage }: WordGraph, edges: WeightedGraph): Float64Array {
  const { neighbours } = edges;
  const strength = strengths(edges);
  const highestCount = max(counts) ?? 1;
  const degrees = counts.map((_, word) => rowLength(neighbours, word));
  const hops = hopsFrom(neighbours, maxIndex(degrees));
  const raw = Float64Array.from(counts, (count, word) => {
    if (count === 0) return NaN;
    const passages = row(passagesOfTerm, word);
    const atEdge = (end: number) => passages.filter((passage) => row(termsOfPassage, passage).at(end) === word).length;
    const selectivity = strength[word] / (degrees[word] || 1);
    const neighbourImportance =
      row(neighbours, word).reduce((sum, other) => sum + strength[other], 0) / (degrees[word] || 1);
    return (
      1 / Math.max(1, hops[word]) +
      selectivity +
      neighbourImportance +
      (atEdge(0) + atEdge(-1)) / passages.length +
      count / highestCount
    );
  });
  const [lowest = 0, highest = 0] = extent(raw);
  return raw.map((weight, word) =>
    counts[word] === 0 ? 0 : highest > lowest ? (weight - lowest) / (highest - lowest) : 1,
  );
}

function hopsFrom(neighbours: Rows, centre: number): Float64Array {
  const hops = new Float64Array(neighbours.offsets.length - 1).fill(Infinity);
  hops[centre] = 0;
  const reached = [centre];
  for (const word of reached) {
    for (const other of row(neighbours, word)) {
      if (hops[other] !== Infinity) continue;
      hops[other] = hops[word] + 1;
      reached.push(other);
    }
  }
  return hops;
}
