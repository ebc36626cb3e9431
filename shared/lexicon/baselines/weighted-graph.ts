import { row, rowAt, RowsBuilder, type Rows } from '../../arrays/rows';
import type { Corpus } from '../../corpus/corpus';
import { nounsAndAdjectives, type WordGraph } from '../word-graph';

/** An undirected graph of words. Each edge stands in the rows of both its ends, with its weight at the same place. */
export interface WeightedGraph {
  neighbours: Rows;
  weights: Float64Array;
}

/** `visit` calls `meet` once for each time that a word occurs with another, and an edge weighs that many. */
function countedGraph(size: number, visit: (word: number, meet: (other: number) => void) => void): WeightedGraph {
  const neighbours = new RowsBuilder();
  const counts = new RowsBuilder();
  const tally = new Uint32Array(size);
  for (let word = 0; word < size; word++) {
    const met: number[] = [];
    visit(word, (other) => {
      if (other !== word && tally[other]++ === 0) met.push(other);
    });
    for (const other of met) {
      neighbours.add(other);
      counts.add(tally[other]);
      tally[other] = 0;
    }
    neighbours.endRow();
  }
  return { neighbours: neighbours.build(), weights: new Float64Array(counts.build().values) };
}

/** Joins nouns and adjectives of one passage that have fewer than `window` - 1 tokens between them. */
export function windowGraph(corpus: Corpus, { counts }: WordGraph, window: number): WeightedGraph {
  const { tokens, words, passages } = corpus;
  const isCandidate = nounsAndAdjectives(corpus);
  return countedGraph(counts.length, (word, meet) => {
    for (const token of counts[word] > 0 ? row(words.postings, word).filter(isCandidate) : []) {
      const passage = rowAt(passages.starts, token);
      const end = Math.min(passages.starts[passage + 1], token + window);
      for (let near = Math.max(passages.starts[passage], token - window + 1); near < end; near++) {
        if (isCandidate(near)) meet(tokens.words[near]);
      }
    }
  });
}

/** Joins the nodes that share a passage. With `reach`, only those at most that far apart among its nodes. */
export function passageGraph({ counts, passagesOfTerm, termsOfPassage }: WordGraph, reach = Infinity): WeightedGraph {
  return countedGraph(counts.length, (word, meet) => {
    for (const passage of row(passagesOfTerm, word)) {
      const nodes = row(termsOfPassage, passage);
      const at = nodes.indexOf(word);
      for (let near = Math.max(0, at - reach); near < Math.min(nodes.length, at + reach + 1); near++) meet(nodes[near]);
    }
  });
}

export function reweighed(
  { neighbours, weights }: WeightedGraph,
  weigh: (a: number, b: number, weight: number) => number,
): WeightedGraph {
  const { offsets, values } = neighbours;
  const next = new Float64Array(weights.length);
  for (let word = 0; word + 1 < offsets.length; word++) {
    for (let i = offsets[word]; i < offsets[word + 1]; i++) next[i] = weigh(word, values[i], weights[i]);
  }
  return { neighbours, weights: next };
}

/** For each node, the sum over its edges of their weight times the value at their other end. */
export function flowInto(
  { neighbours: { offsets, values }, weights }: WeightedGraph,
  byWord: Float64Array,
): Float64Array {
  const sums = new Float64Array(byWord.length);
  for (let word = 0; word < sums.length; word++) {
    for (let i = offsets[word]; i < offsets[word + 1]; i++) sums[word] += weights[i] * byWord[values[i]];
  }
  return sums;
}

/** The sum of the weights at each node. */
export const strengths = (graph: WeightedGraph): Float64Array =>
  flowInto(graph, new Float64Array(graph.neighbours.offsets.length - 1).fill(1));
